#pragma once

#include <algorithm>

#include "plan/timeline.h"

namespace warmplan {

// Calls visit(range, level_a, level_b) for each stretch that the two timelines share, until it returns false.
template <class Visit>
void side_by_side(std::span<const Segment> a, std::span<const Segment> b, Visit visit) {
  auto left = a.begin();
  auto right = b.begin();
  while (left != a.end() && right != b.end()) {
    const Range shared{std::max(left->start, right->start), std::min(left->end, right->end)};
    if (shared.start < shared.end && !visit(shared, left->level, right->level)) return;
    if (left->end == shared.end) ++left;
    if (right->end == shared.end) ++right;
  }
}

struct Difference {
  Range range;
  Level before;
  Level after;
};

// The stretches over which min or max differs, each as long as both sides' counts hold.
std::vector<Difference> differences(std::span<const Segment> before, std::span<const Segment> after);

bool same_counts(std::span<const Segment> a, std::span<const Segment> b);

// The container-hours by which the minimums differ, whichever way.
double hours_apart(std::span<const Segment> a, std::span<const Segment> b);

}  // namespace warmplan
