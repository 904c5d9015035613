#pragma once

#include "core/linguistics/parse.h"

#include <memory>

struct Dictionary_s;

namespace droll {

/// English constituents from Link Grammar (Sleator and Temperley 1993). Any thread may use it.
class EnglishParser {
public:
    /// A longer sentence is parsed in equal parts, since the time grows with the cube of its length.
    static constexpr qsizetype mostWords = 20;
    static constexpr int mostSeconds = 2;

    /// Throws Error if the English dictionary is not installed.
    EnglishParser();

    /// Words that fit no reading are skipped. A sentence with no reading at all adds nothing.
    [[nodiscard]] Parse parse(const QString& text) const;

private:
    [[nodiscard]] QString bracketsOf(const QString& sentence) const;

    std::shared_ptr<Dictionary_s> dictionary_;
};

} // namespace droll
