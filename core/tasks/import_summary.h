#pragma once

#include "core/formats/ratings.h"
#include "core/model/study.h"

namespace droll {

/// What an import read and did.
struct ImportSummary {
    ReadReport report;
    Scheme scheme;
    QStringList raters;
    std::vector<Video> videos; ///< Those that the files rated or labelled, with their subjects.
    std::size_t takes = 0;
    std::size_t unchangedTakes = 0;
    std::size_t clips = 0;
    QString snapshot; ///< The name under which a package's labels are kept; empty for ratings.
    bool hadSnapshot = false;
    std::size_t windows = 0;
    QStringList sources; ///< Every file that was read.
    Warnings warnings;

    /// For people: raters, videos, the grouping into subjects, axes, range, time stamps, what was missing or skipped.
    [[nodiscard]] QStringList lines() const;
};

/// The grouping into subjects, for people: a line per subject, and one more if any was guessed.
[[nodiscard]] QStringList subjectLines(const std::vector<Video>& videos);

} // namespace droll
