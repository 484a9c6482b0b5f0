#include "base/nearest.h"

#include <algorithm>
#include <array>
#include <climits>
#include <numeric>

#include "base/text.h"

namespace warmplan {
namespace {

// Longer than any name that we know, so the rest of a longer text cannot matter.
constexpr std::size_t kLongestName = 48;

struct Letters {
  std::array<char, kLongestName> letters{};
  std::size_t size = 0;

  explicit Letters(std::string_view name) {
    for (const char c : name) {
      if (size == kLongestName) break;
      if (c != '_' && c != '-' && c != ' ') letters[size++] = to_lower(c);
    }
  }
  std::string_view view() const { return {letters.data(), size}; }
};

}  // namespace

bool look_alike(std::string_view a, std::string_view b) { return Letters(a).view() == Letters(b).view(); }

int distance(std::string_view typed, std::string_view name) {
  const Letters typed_letters(typed);
  const Letters name_letters(name);
  const std::string_view a = typed_letters.view();
  const std::string_view b = name_letters.view();
  if (a.size() >= 3 && a != b && b.starts_with(a)) return 1;
  std::array<int, kLongestName + 1> row{};
  std::iota(row.begin(), row.end(), 0);
  for (const char c : a) {
    int diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const int above = row[j];
      row[j] = std::min(std::min(above, row[j - 1]) + 1, diagonal + (c == b[j - 1] ? 0 : 1));
      diagonal = above;
    }
  }
  return row[b.size()];
}

bool is_slip_for(std::string_view typed, std::string_view name) {
  constexpr std::size_t kLong = 8;
  const bool similar_length =
      name.size() >= kLong && typed.size() + 1 >= name.size() && typed.size() <= name.size() + 1;
  return similar_length ? distance(typed, name) <= 1 : look_alike(typed, name);
}

std::string_view nearest(std::string_view typed, std::span<const std::string_view> names) {
  std::string_view best;
  int least = INT_MAX;
  for (const std::string_view name : names) {
    if (const int edits = distance(typed, name); edits < least) {
      least = edits;
      best = name;
    }
  }
  return best;
}

}  // namespace warmplan
