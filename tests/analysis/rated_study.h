#pragma once

#include "core/model/study.h"

#include <random>

namespace droll::testing {

/// A simulated study of sound raters, in which tests plant their faults.
struct RatedStudy {
    bool dense = false;
    int raters = 5;
    int subjects = 2;
    int videos = 8;
    int frames = 600;   ///< At 2 Hz. Videos vary from half of this to one and a half.
    double memory = 4;  ///< Frames for which dense ratings stay correlated.
    double variety = 0; ///< How much videos differ in how easy they are to rate, 0..1.

    [[nodiscard]] Study make(unsigned seed) const {
        std::mt19937 random(seed);
        Study study;
        study.simulated = true;
        study.scheme = dense ? Scheme::valenceArousal() : Scheme::humor();
        study.recipe = Recipe::defaultFor(study.scheme);
        for (int rater = 1; rater <= raters; ++rater) {
            study.raters.append(QString::asprintf("rater%02d", rater));
        }
        for (int video = 0; video < videos; ++video) {
            const QString name = QString::asprintf("coach%02d_%02d", video % subjects + 1, video / subjects + 1);
            study.videos.push_back({name, guessSubject(name)});
            const auto length = static_cast<std::size_t>(frames * (0.5 + uniform(random)));
            const double ease = 1 + variety * (uniform(random) - 0.5);
            const Frames truth = dense ? wandering(random, length) : moments(random, length, 0.02);
            for (const QString& rater : study.raters) {
                study.takes.push_back({rater, name,
                                       std::make_shared<const Frames>(dense ? follow(random, truth, ease)
                                                                            : notice(random, truth, ease))});
            }
        }
        study.sort();
        return study;
    }

private:
    static double uniform(std::mt19937& random) { return static_cast<double>(random()) / std::mt19937::max(); }

    static Frames moments(std::mt19937& random, std::size_t length, double perFrame) {
        Frames frames(length, Point{0, 0});
        for (std::size_t frame = 0; frame < length; ++frame) {
            if (uniform(random) < perFrame) {
                const Point style{uniform(random) < 0.7 ? 0.6 : -0.6, uniform(random) < 0.7 ? 0.6 : -0.6};
                std::fill_n(&frames[frame], std::min<std::size_t>(3 + random() % 6, length - frame), style);
            }
        }
        return frames;
    }

    static Frames notice(std::mt19937& random, const Frames& truth, double ease) {
        Frames frames = moments(random, truth.size(), 0.005);
        Point gain{};
        for (std::size_t frame = 1; frame < truth.size(); ++frame) {
            if (truth[frame] != truth[frame - 1]) {
                const double strength = uniform(random) < 0.6 * ease ? 0.5 + uniform(random) : 0;
                gain = {uniform(random) < 0.9 ? strength : -strength, uniform(random) < 0.9 ? strength : -strength};
            }
            if (truth[frame][0] * gain[0] != 0) {
                frames[frame] = {truth[frame][0] * gain[0], truth[frame][1] * gain[1]};
            }
        }
        return frames;
    }

    [[nodiscard]] Frames wandering(std::mt19937& random, std::size_t length) const {
        std::normal_distribution<double> normal(0, 0.2);
        const double kept = std::exp(-1 / memory);
        Frames frames(length, {normal(random), normal(random)});
        for (std::size_t frame = 1; frame < length; ++frame) {
            for (const std::size_t d : {0, 1}) {
                frames[frame][d] = kept * frames[frame - 1][d] + std::sqrt(1 - kept * kept) * normal(random);
            }
        }
        return frames;
    }

    [[nodiscard]] Frames follow(std::mt19937& random, const Frames& truth, double ease) const {
        Frames frames = wandering(random, truth.size());
        for (std::size_t frame = 0; frame < truth.size(); ++frame) {
            for (const std::size_t d : {0, 1}) {
                frames[frame][d] = std::clamp(frames[frame][d] + ease * truth[frame][d], -1.0, 1.0);
            }
        }
        return frames;
    }
};

/// Changes every frame of the rater's take of the video, or of all their takes. `change` also gets the share of the
/// take that has passed.
template <class Change>
void plant(Study& study, const QString& rater, const QString& video, Change change) {
    for (Take& take : study.takes) {
        if (take.rater == rater && (video.isEmpty() || take.video == video)) {
            Frames frames = *take.frames;
            for (std::size_t frame = 0; frame < frames.size(); ++frame) {
                change(frames[frame], static_cast<double>(frame) / static_cast<double>(frames.size()));
            }
            take.frames = std::make_shared<const Frames>(std::move(frames));
        }
    }
}

} // namespace droll::testing
