#include "analysis/compare.h"

#include <cstdlib>

namespace warmplan {

std::vector<Difference> differences(std::span<const Segment> before, std::span<const Segment> after) {
  std::vector<Difference> found;
  side_by_side(before, after, [&](Range range, Level old_level, Level new_level) {
    if (old_level.same_counts(new_level)) return true;
    if (!found.empty() && found.back().range.end == range.start && found.back().before.same_counts(old_level) &&
        found.back().after.same_counts(new_level)) {
      found.back().range.end = range.end;
    } else {
      found.push_back({range, old_level, new_level});
    }
    return true;
  });
  return found;
}

bool same_counts(std::span<const Segment> a, std::span<const Segment> b) {
  bool same = true;
  side_by_side(a, b, [&](Range /*range*/, Level left, Level right) { return same = left.same_counts(right); });
  return same;
}

double hours_apart(std::span<const Segment> a, std::span<const Segment> b) {
  std::int64_t seconds = 0;
  side_by_side(a, b, [&](Range range, Level left, Level right) {
    seconds += range.length().count() * std::abs(left.min - right.min);
    return true;
  });
  return in_hours(seconds);
}

}  // namespace warmplan
