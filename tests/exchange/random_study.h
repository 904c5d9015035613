#pragma once

#include "core/model/study.h"

#include <random>

namespace droll::testing {

/// Names that are a formula, markup, a quoted cell or a path somewhere.
inline const QStringList awkwardNames{"=1+1", "<b>", "a,\"b\"", "../x", "Müller; 50%", "CON"};

/// Three videos with clips, rated in runs of zeros, values and gaps. The seed also chooses among the awkward names.
[[nodiscard]] inline Study randomStudy(unsigned seed, const Scheme& scheme = Scheme::humor()) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> value(-1, 1);
    Study study;
    study.scheme = scheme;
    study.recipe = Recipe::defaultFor(scheme);
    const auto name = [&](unsigned index) { return awkwardNames[(seed + index) % awkwardNames.size()]; };
    study.raters = {name(0), name(1), name(2)};
    const auto at = [&](std::size_t frame) { return scheme.rate.startOf(frame); };
    for (const QString& video : {name(3), name(4), QString("coach01_01")}) {
        study.videos.push_back({video, guessSubject(video), true, at(60), {}, {}, {{at(2), at(23)}, {at(30), at(58)}}});
        for (const QString& rater : study.raters) {
            Frames frames;
            while (frames.size() < 50) {
                const auto kind = random() % 4;
                Point point = kind == 0 ? missingPoint : kind == 1 ? Point{0, 0} : Point{value(random), value(random)};
                point[1] = scheme.dimensions.size() == 2 ? point[1] : missing;
                frames.insert(frames.end(), 1 + random() % 8, point);
            }
            frames.push_back({1, scheme.dimensions.size() == 2 ? -1 : missing});
            study.takes.push_back({rater, video, std::make_shared<const Frames>(std::move(frames))});
        }
    }
    study.sort();
    return study;
}

} // namespace droll::testing
