#pragma once

// For clang-tidy only. Clang instantiates C++20's constexpr members of std::vector at once, and so trips over
// LibTorch 1.13's vectors of types that are still incomplete. This reads <vector> without them.
#include <memory>
#include <string>
#pragma push_macro("_GLIBCXX20_CONSTEXPR")
#undef _GLIBCXX20_CONSTEXPR
#define _GLIBCXX20_CONSTEXPR
// <memory> has declared this overload constexpr already.
#define __fill_a1 __plain_fill_a1
#include <vector>
#undef __fill_a1
#pragma pop_macro("_GLIBCXX20_CONSTEXPR")
