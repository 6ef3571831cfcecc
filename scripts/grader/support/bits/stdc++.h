// A stand-in for GCC's header of this name, for a C++ library that lacks it, as a Mac's does.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif

// Contestants use GCC's own __gcd and __lg. These have the signatures that those have since GCC 13,
// so the same calls build, and the same definitions in a program clash with them.
#if defined(_LIBCPP_VERSION) && __cplusplus >= 201103L
namespace std {
#ifndef __gcd
// Some versions of this library have a __gcd that refuses signed numbers, so ours has another name.
#define __gcd stand_in_gcd
template <class Number>
constexpr Number __gcd(Number a, Number b) {
    return b != 0 ? __gcd<Number>(b, a % b) : a;
}
#endif
#if !defined(__lg) && defined(__SIZEOF_INT128__)
// Every integer fits in these 128 bits, so that one body serves them all.
constexpr int stand_in_lg(unsigned __int128 bits) {
    return bits >> 64 != 0 ? 127 - __builtin_clzll(bits >> 64)
           : bits != 0     ? 63 - __builtin_clzll(bits)
                           : -1;
}
template <class Number>
constexpr Number __lg(Number number) {
    return stand_in_lg(typename make_unsigned<Number>::type(number));
}
#endif
} // namespace std
#endif
