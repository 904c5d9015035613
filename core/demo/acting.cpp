#include "core/demo/acting.h"

#include <algorithm>
#include <array>
#include <cmath>

using namespace std::chrono_literals;

namespace droll::demo {
namespace {

/// In the order of Style: laughing along, pleased, sheepish, sly.
constexpr std::array<Expression, 4> jokingFaces{
    Expression{.smile = 1, .mouthOpen = 0.55, .browsUp = 0.6, .lidsDown = 0.1, .blush = 0.5, .tilt = 4},
    Expression{.smile = 0.8, .browsUp = 1, .blush = 0.2, .gazeX = -0.5, .gazeY = -0.7, .tilt = -5, .chinUp = 1},
    Expression{.smile = 0.45, .browsWorried = 1, .lidsDown = 0.25, .blush = 1, .gazeY = 0.8, .tilt = 7, .chinUp = -1},
    Expression{.smile = 0.2, .smirk = 1, .browsWorried = -0.7, .lidsDown = 0.42, .gazeX = 1, .tilt = -3, .turn = -0.6},
};
constexpr Expression listeningFace{.browsUp = 0.3, .gazeX = -0.8, .tilt = -3, .turn = -0.8};

void addExpression(Expression& face, const Expression& other, double weight) {
    for (double Expression::*feature :
         {&Expression::smile, &Expression::smirk, &Expression::mouthOpen, &Expression::browsUp,
          &Expression::browsWorried, &Expression::lidsDown, &Expression::blush, &Expression::gazeX, &Expression::gazeY,
          &Expression::tilt, &Expression::turn, &Expression::chinUp}) {
        face.*feature += weight * other.*feature;
    }
}

/// Rises smoothly to 1 as the range begins, and falls as it ends.
double easedWithin(TimeRange range, Time time) {
    constexpr double easingSeconds = 0.5;
    const double inside = toSeconds(std::min(time - range.start, range.end + 200ms - time));
    const double share = std::clamp(inside / easingSeconds, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

} // namespace

Expression expressionAt(const Conference& conference, Time time) {
    // Waves of unrelated lengths never quite repeat.
    const double phase = toSeconds(time) + 17 * conference.seed;
    Expression face{.smile = 0.08,
                    .browsUp = 0.15 * std::sin(1.9 * phase),
                    .gazeX = 0.3 * std::sin(0.6 * phase),
                    .tilt = 1.2 * std::sin(0.9 * phase) + 0.6 * std::sin(2.3 * phase),
                    .turn = 0.3 * std::sin(0.5 * phase),
                    .chinUp = 0.2 * std::sin(2.9 * phase)};
    for (const Line& line : conference.lines) {
        if (line.isQuestion) {
            addExpression(face, listeningFace, easedWithin(line.time, time));
            continue;
        }
        if (line.humor) {
            addExpression(face, jokingFaces.at(static_cast<std::size_t>(*line.humor)), easedWithin(line.time, time));
        }
        for (const Syllable& syllable : line.syllables) {
            face.mouthOpen += syllable.strengthAt(time) * (syllable.vowel == 'a' || syllable.vowel == 'o' ? 0.85 : 0.6);
        }
    }
    if (std::fmod(phase + 0.8 * std::sin(0.7 * phase), 3.7) < 0.14) {
        face.lidsDown = 1;
    }
    return face;
}

} // namespace droll::demo
