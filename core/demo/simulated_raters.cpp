#include "core/demo/simulated_raters.h"

#include "core/demo/dice.h"

#include <QUuid>

#include <algorithm>
#include <array>

using namespace std::chrono_literals;

namespace droll::demo {
namespace {

struct Temperament {
    const char* name;
    double lagSeconds;
    double keenness; ///< The chance of noticing a joke.
    double gain;
    double falseAlarm; ///< The chance of hearing a joke in a plain line.
    double confusion;  ///< The chance of a wrong sign, per axis.
};

constexpr std::array<Temperament, 9> temperaments{{
    {"sim01", 0.5, 0.95, 0.90, 0.04, 0.03},
    {"sim02", 0.8, 0.90, 0.70, 0.06, 0.06},
    {"sim03", 0.4, 0.85, 1.00, 0.14, 0.08},
    {"sim04", 1.1, 0.85, 0.55, 0.05, 0.08},
    {"sim05", 0.7, 0.90, 0.80, 0.10, 0.05},
    {"sim06", 0.9, 0.75, 0.65, 0.08, 0.12},
    {"sim07", 1.9, 0.75, 0.75, 0.10, 0.12},
    {"sim08", 0.6, 0.40, 0.45, 0.03, 0.15},
    {"sim09", 1.2, 0.60, 0.95, 0.36, 0.30},
}};

/// What a rater left out. Raters and conferences count from 0.
struct Omission {
    std::size_t rater;
    std::size_t conference;
    TimeRange time;
};

constexpr std::array<Omission, 3> omissions{
    {{3, 1, {24s, 33s}}, {5, 4, {41s, longestVideo}}, {7, 3, {0s, longestVideo}}}};

/// The stick is pushed towards a point for a while.
struct Push {
    TimeRange time;
    Point towards;
};

Push pushFor(const Line& line, const Temperament& rater, Dice& dice) {
    const auto style = line.humor ? *line.humor : static_cast<Style>(static_cast<int>(dice.between(0, 4)));
    const Point corner = cornerOf(style);
    const auto axis = [&](bool positive) {
        const double size = rater.gain * (line.humor ? dice.between(0.6, 1) : dice.between(0.35, 0.7));
        return positive != dice.chance(rater.confusion) ? size : -size;
    };
    const Time start = line.time.start + fromSeconds(rater.lagSeconds + dice.between(-0.2, 0.5));
    const double share = line.humor ? dice.between(0.6, 1) : dice.between(0.25, 0.55);
    return {{start, start + fromSeconds(share * toSeconds(line.time.length()))},
            {axis(corner[0] > 0), axis(corner[1] > 0)}};
}

/// A thumb eases towards where it is going, and never holds quite still.
std::vector<StickChange> moveStick(const std::vector<Push>& pushes, Time duration, Dice& dice) {
    constexpr Time step = 50ms;
    std::vector<StickChange> changes;
    Point stick{0, 0};
    for (Time now = 0s; now < duration; now += step) {
        const auto push = std::ranges::find_if(pushes, [now](const Push& each) { return each.time.contains(now); });
        RawAxes raw{};
        for (std::size_t d = 0; d < mostDimensions; ++d) {
            const bool pushed = push != pushes.end();
            stick[d] += pushed ? 0.2 * (push->towards[d] + dice.between(-0.15, 0.15) - stick[d]) : -0.4 * stick[d];
            // Up is negative on a stick.
            raw[d] = static_cast<std::int16_t>(std::clamp(stick[d], -1.0, 1.0) * (d == 0 ? 32767 : -32767));
        }
        if (changes.empty() || changes.back().axes != raw) {
            changes.push_back({now, raw});
        }
    }
    return changes;
}

Pass passOver(TimeRange span, const QString& rater, const QString& video, const std::vector<StickChange>& changes) {
    const QString identity = QString("%1/%2/%3").arg(rater, video, clockText(span.start));
    Pass pass{QUuid::createUuidV5(QUuid(), identity).toString(QUuid::WithoutBraces), rater, video, span, "simulated"};
    for (const StickChange& change : changes) {
        if (change.time <= span.start) {
            pass.changes = {{span.start, change.axes}};
        } else if (change.time < span.end) {
            pass.changes.push_back(change);
        }
    }
    return pass;
}

std::vector<TimeRange> ratedSpans(std::size_t rater, std::size_t conference, Time duration) {
    for (const Omission& omission : omissions) {
        if (omission.rater == rater && omission.conference == conference) {
            std::vector<TimeRange> spans{{0s, omission.time.start}, {omission.time.end, duration}};
            std::erase_if(spans, [](TimeRange span) { return span.empty(); });
            return spans;
        }
    }
    return {{0s, duration}};
}

} // namespace

std::vector<Pass> simulatePasses(const std::vector<Conference>& conferences) {
    std::vector<Pass> passes;
    for (std::size_t c = 0; c < conferences.size(); ++c) {
        const Conference& conference = conferences[c];
        for (std::size_t r = 0; r < temperaments.size(); ++r) {
            const Temperament& rater = temperaments[r];
            Dice dice(conference.seed * 101 + static_cast<std::uint32_t>(r));
            std::vector<Push> pushes;
            for (const Line& line : conference.lines) {
                if (!line.isQuestion && dice.chance(line.humor ? rater.keenness : rater.falseAlarm)) {
                    pushes.push_back(pushFor(line, rater, dice));
                }
            }
            const std::vector<StickChange> changes = moveStick(pushes, conference.duration, dice);
            for (const TimeRange span : ratedSpans(r, c, conference.duration)) {
                passes.push_back(passOver(span, rater.name, conference.name, changes));
            }
        }
    }
    return passes;
}

} // namespace droll::demo
