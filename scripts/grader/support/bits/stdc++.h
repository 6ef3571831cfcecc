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

// Contestants use GCC's own __gcd and __lg. Each takes more types here than there, so that a
// definition in the program is the closer match.
#if defined(_LIBCPP_VERSION) && __cplusplus >= 201103L
namespace std {
#ifndef __gcd
// Some versions of this library have a __gcd that refuses signed numbers, so ours has another name.
#define __gcd stand_in_gcd
template <class A, class B, class Common = typename common_type<A, B>::type>
constexpr Common __gcd(A a, B b) {
    return b == 0 ? a : __gcd<Common, Common>(b, a % b);
}
#endif
#ifndef __lg
template <class Number, class... Nothing>
constexpr Number __lg(Number number, Nothing...) {
    return 63 - __builtin_clzll(number);
}
#endif
} // namespace std
#endif
