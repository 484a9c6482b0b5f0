#include <algorithm>

#include "analysis/compare.h"
#include "base/text.h"
#include "formats/aws/aws.h"
#include "time/rfc3339.h"
#include "time/words.h"

namespace warmplan::aws {
namespace {

// The minimums, or the maximums, as they were asked for, with nothing to push them. Each is in a level's `min`.
Segments as_asked(Plan plan, bool maximums, Range range, Budget& budget) {
  plan.baseline = {maximums ? plan.baseline.max : plan.baseline.min};
  for (Rule& rule : plan.rules) {
    if (maximums) rule.min = rule.max;
    rule.max = rule.desired = std::nullopt;
    rule.enabled = rule.min.has_value();
  }
  return timeline(plan, range, budget);
}

// Spares the usual listing a year's timeline.
bool can_cross(const Plan& plan) {
  int highest_min = plan.baseline.min;
  int lowest_max = plan.baseline.max;
  for (const Rule& rule : plan.rules) {
    highest_min = std::max(highest_min, rule.min.value_or(0));
    lowest_max = std::min(lowest_max, rule.max.value_or(kNoMaximum));
  }
  return std::any_of(plan.rules.begin(), plan.rules.end(), [&](const Rule& rule) {
    return rule.max ? !rule.min && *rule.max < highest_min : rule.min > lowest_max;
  });
}

}  // namespace

// Assumed: the newer bound moves the older one. The engine does so; this only tells the user.
void warn_of_moved_bounds(const Plan& plan, const Context& context, Problems& problems) {
  if (!can_cross(plan)) return;
  const Range range{context.as_of, context.as_of + kHorizon};
  std::vector<bool> warned(plan.rules.size());
  side_by_side(
      as_asked(plan, false, range, *context.budget), as_asked(plan, true, range, *context.budget),
      [&](Range when, Level min, Level max) {
        if (min.min <= max.min) return true;
        const auto fired = [&](int source) {
          return std::pair(source == kDefaultSource ? kAlways : plan.rule(source).starts.last_until(when.start),
                           source);
        };
        const auto newer = std::max(fired(min.source), fired(max.source));
        if (warned[static_cast<std::size_t>(newer.second)]) return true;
        warned[static_cast<std::size_t>(newer.second)] = true;
        const std::string moved =
            newer.second == min.source
                ? cat({"minimum of ", min.min, " is above the standing maximum of ", max.min,
                       ". We assume that it raises the maximum, but AWS may fail the action instead: set both."})
                : cat({"maximum of ", max.min, " is below the standing minimum of ", min.min,
                       ". We assume that it lowers the minimum, but AWS may fail the action instead: set both."});
        problems
            .warn(plan.rule(newer.second).key, code::kBoundMoved,
                  cat({"On ", say_moment(newer.first, plan.zone), ", this action's ", moved}))
            .at = format_instant(newer.first, plan.zone);
        return true;
      });
}

}  // namespace warmplan::aws
