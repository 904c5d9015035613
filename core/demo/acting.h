#pragma once

#include "core/demo/story.h"

namespace droll::demo {

/// What the face does. All zero is at rest; 1 is as far as a feature goes.
struct Expression {
    double smile = 0;
    double smirk = 0; ///< Lifts one corner of the mouth, and one brow.
    double mouthOpen = 0;
    double browsUp = 0;
    double browsWorried = 0; ///< Lifts their inner ends; below 0 it lowers them.
    double lidsDown = 0;
    double blush = 0;
    double gazeX = 0;
    double gazeY = 0;
    double tilt = 0; ///< Degrees clockwise.
    double turn = 0;
    double chinUp = 0;
};

[[nodiscard]] Expression expressionAt(const Conference& conference, Time time);

} // namespace droll::demo
