#pragma once

#include "core/model/scheme.h"
#include "core/model/time.h"

#include <QString>

#include <optional>
#include <vector>

namespace droll::demo {

struct Syllable {
    TimeRange time;
    char vowel = 'a';

    /// Swells from 0 to 1 and dies away again; 0 outside its time.
    [[nodiscard]] double strengthAt(Time at) const;
};

/// One caption, and its speech.
struct Line {
    QString text;
    /// The speech, and after a joke the moment in which it sinks in.
    TimeRange time = {};
    bool isQuestion = false;
    std::optional<Style> humor = {};
    std::vector<Syllable> syllables = {};
};

/// One video of the demo: the truth from which its picture, its sound and its ratings are made.
struct Conference {
    QString name;
    QString subject;
    std::size_t subjectIndex = 0;
    std::uint32_t seed = 0;
    Time duration{};
    std::vector<Line> lines = {};
    std::vector<TimeRange> clips = {}; ///< Where the subject answers.

    /// Null between lines.
    [[nodiscard]] const Line* lineAt(Time time) const;
};

/// The same every time.
[[nodiscard]] std::vector<Conference> conferences();

} // namespace droll::demo
