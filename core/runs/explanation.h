#pragma once

#include "core/model/series.h"

#include <QString>

#include <cstdint>

namespace droll {

/// Why a text got its score. The base and the pushes sum to its log-odds.
struct Explanation {
    enum class Kind : std::uint8_t { Feature, Word, Encoder };
    struct Push {
        Kind kind = Kind::Feature;
        QString name;
        double push = 0;
        double value = missing; ///< A feature's own.
    };

    double base = missing;         ///< Missing for a text that gets no score.
    std::vector<Push> pushes = {}; ///< In the order of the features, or of the words.

    [[nodiscard]] double logit() const {
        double sum = base;
        for (const Push& part : pushes) {
            sum += part.push;
        }
        return sum;
    }
};

/// What one feature or word does over many texts.
struct Influence {
    Explanation::Kind kind = Explanation::Kind::Feature;
    QString name;
    double meanPush = 0; ///< The mean size of its push over all scored texts.
    Series pushes = {};  ///< Wherever it occurs.
    Series values = {};
};

} // namespace droll
