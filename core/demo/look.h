#pragma once

#include "core/demo/script.h"

#include <QColor>

#include <array>

namespace droll::demo {

enum class Hair : std::uint8_t { Swept, Bob, Balding };

/// What sets one subject and their club apart.
struct Look {
    QColor skin;
    QColor hair;
    QColor eyes;
    QColor jacket;
    QColor shirt;
    QColor club;
    QColor accent;
    Hair haircut;
    bool hasGlasses;
    bool hasBeard;
    double voiceHertz;
};

inline constexpr std::array<Look, subjectCount> looks{
    Look{{240, 192, 158},
         {92, 58, 40},
         {70, 110, 150},
         {36, 44, 66},
         {238, 242, 248},
         {52, 104, 176},
         {250, 196, 84},
         Hair::Swept,
         false,
         false,
         122},
    Look{{190, 132, 96},
         {44, 32, 36},
         {84, 54, 36},
         {232, 226, 214},
         {28, 74, 72},
         {34, 130, 118},
         {250, 160, 110},
         Hair::Bob,
         false,
         false,
         204},
    Look{{232, 180, 150},
         {196, 198, 204},
         {88, 112, 84},
         {52, 54, 62},
         {196, 214, 234},
         {164, 62, 70},
         {246, 222, 170},
         Hair::Balding,
         true,
         true,
         98},
};

} // namespace droll::demo
