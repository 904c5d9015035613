#pragma once

#include "core/analysis/gold_standard.h"
#include "core/model/trace.h"

#include <random>

namespace droll::testing {

/// Simulated sparse ratings of one video, with the truth behind them. Durations are uniform, unlike the model's.
struct SimulatedStudy {
    struct Rater {
        double lag = 0;
        double hits = 0.6;
        double falseAlarms = 0.6; ///< Per minute.
        double speed = 1;
    };

    Study study;
    std::vector<TimeRange> moments;

    explicit SimulatedStudy(const std::vector<Rater>& raters, unsigned seed = 1, double seconds = 6000,
                            double jitter = 0.4)
        : random_(seed) {
        const TimeRange whole{Time::zero(), fromSeconds(seconds)};
        study.videos = {{"coach01_1", "coach01"}};
        std::vector<Push> truth;
        for (double at = between(5, 60); at < seconds - 10; at += between(8, 60)) {
            truth.push_back({at, between(2, 5), direction()});
            moments.push_back({fromSeconds(at), fromSeconds(at + truth.back().length)});
        }
        for (const Rater& rater : raters) {
            Trace trace;
            trace.append(whole, {0, 0});
            Trace pushes;
            for (const Push& push : pushesOf(rater, truth, seconds, jitter)) {
                pushes.append({fromSeconds(push.start), fromSeconds(std::min(seconds, push.start + push.length))},
                              push.value);
            }
            trace.overlay(pushes);
            study.raters.append(QString("rater%1").arg(study.raters.size() + 1, 2, 10, QChar('0')));
            study.takes.push_back({study.raters.back(), "coach01_1", std::make_shared<const Frames>(trace.frames({}))});
            if (rater.speed != 1) {
                study.takes.back().paces = {{whole, rater.speed}};
            }
        }
    }

    [[nodiscard]] bool isHumorous(const Window& window) const {
        return std::ranges::any_of(moments, [&](TimeRange moment) {
            return moment.start < window.time.end && window.time.start < moment.end;
        });
    }

    [[nodiscard]] double f1(const GoldStandard& gold) const {
        double both = 0;
        double either = 0;
        for (const Window& window : gold.votes[0].windows) {
            const bool truth = isHumorous(window);
            both += truth && window.humor == 1 ? 2 : 0;
            either += (truth ? 1 : 0) + (window.humor == 1 ? 1 : 0);
        }
        return both / either;
    }

    void editTake(std::size_t take, const std::function<void(Frames&)>& edit) {
        Frames frames = *study.takes[take].frames;
        edit(frames);
        study.takes[take].frames = std::make_shared<const Frames>(std::move(frames));
    }

private:
    struct Push {
        double start;
        double length;
        Point value;
    };

    /// Not std::uniform_real_distribution, whose numbers differ between libraries.
    double between(double low, double high) { return low + (high - low) * static_cast<double>(random_()) / 0x1p32; }
    Point direction() { return {between(0, 1) < 0.7 ? 0.6 : -0.6, between(0, 1) < 0.5 ? 0.6 : -0.6}; }

    std::vector<Push> pushesOf(const Rater& rater, const std::vector<Push>& truth, double seconds, double jitter) {
        std::vector<Push> pushes;
        for (const Push& moment : truth) {
            if (between(0, 1) < rater.hits) {
                const double start = moment.start + rater.lag * rater.speed + between(-jitter, jitter);
                const double length = moment.length * between(0.7, 1.3);
                pushes.push_back({start, length, between(0, 1) < 0.8 ? moment.value : direction()});
            }
        }
        for (int count = 0; count < rater.falseAlarms * seconds / 60; ++count) {
            pushes.push_back({between(0, seconds), between(0.5, 3), direction()});
        }
        std::ranges::sort(pushes, {}, &Push::start);
        return pushes;
    }

    std::mt19937 random_;
};

} // namespace droll::testing
