#pragma once

#include <array>

namespace droll::demo {

inline constexpr std::size_t subjectCount = 3;

/// What is said at one press conference, a caption a line. A line's first letter says what it is: Q for a reporter's
/// question, a dash for a plain answer, or the style of a joke: F affiliative, E self-enhancing, D self-defeating,
/// A aggressive. It is the content of a recording, so it is not translated.
struct Script {
    std::size_t subject;
    const char* occasion;
    std::array<const char*, 15> lines;
};

[[nodiscard]] const std::array<Script, 6>& scripts();

} // namespace droll::demo
