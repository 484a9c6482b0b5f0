#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace warmplan {

// A set of numbers from 0 to 63.
using Bits = std::uint64_t;

constexpr Bits bit(int number) { return Bits{1} << static_cast<unsigned>(number); }
constexpr Bits bits_between(int first, int last) { return (bit(last) - bit(first)) | bit(last); }
constexpr bool has(Bits set, int number) { return (set & bit(number)) != 0; }
constexpr bool is_subset(Bits part, Bits whole) { return (part & ~whole) == 0; }
constexpr int size_of(Bits set) { return std::popcount(set); }

// 64 for the empty set.
constexpr int lowest(Bits set) { return std::countr_zero(set); }
// -1 for the empty set.
constexpr int highest(Bits set) { return 63 - std::countl_zero(set); }

// The members from `number` up, and those below it.
constexpr Bits from(Bits set, int number) { return set & ~(bit(number) - 1); }
constexpr Bits below(Bits set, int number) { return set & (bit(number) - 1); }

// Each member moved up by `steps`, round a circle of `size`.
constexpr Bits rotated(Bits set, int steps, int size) {
  const auto shift = static_cast<unsigned>((steps % size + size) % size);
  return below((set << shift) | (set >> (static_cast<unsigned>(size) - shift)), size);
}

inline std::vector<int> members(Bits set) {
  std::vector<int> numbers;
  for (; set != 0; set &= set - 1) numbers.push_back(lowest(set));
  return numbers;
}

}  // namespace warmplan
