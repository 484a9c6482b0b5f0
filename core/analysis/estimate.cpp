#include "analysis/estimate.h"

#include <algorithm>

namespace warmplan {
namespace {

std::int64_t shared_seconds(Range a, Range b) {
  return std::max(std::min(a.end, b.end) - std::max(a.start, b.start), Seconds{0}).count();
}

}  // namespace

Hours hours_in(std::span<const Segment> segments, Range range) {
  std::int64_t at_min = 0;
  std::int64_t at_max = 0;
  bool bounded = true;
  for (const Segment& segment : touching(segments, range)) {
    const std::int64_t seconds = shared_seconds({segment.start, segment.end}, range);
    at_min += seconds * segment.level.min;
    at_max += seconds * segment.level.max;
    bounded = bounded && segment.level.max != kNoMaximum;
  }
  return {in_hours(at_min), bounded ? Amount(in_hours(at_max)) : std::nullopt};
}

double cooldown_hours(const Plan& plan, const Cooldown& cooldown, Range range, Budget& budget) {
  const Segments segments = timeline(plan, {range.start - std::min(cooldown.period, kHorizon), range.end}, budget);
  std::int64_t seconds = 0;
  for (std::size_t i = 1; i < segments.size(); ++i) {
    const Segment& idle = segments[i];
    if (idle.level.source != kDefaultSource) continue;
    const Instant end = std::min(idle.start + cooldown.period, idle.end);
    const Instant held_until = std::min(idle.start + cooldown.hold, end);
    seconds += shared_seconds({idle.start, held_until}, range) * (segments[i - 1].level.min - idle.level.min);
    seconds += shared_seconds({held_until, end}, range) * (cooldown.floor - idle.level.min);
  }
  return in_hours(seconds);
}

int peak(const Plan& plan, Instant now) {
  int largest = plan.rules.empty() ? plan.min_without_rules.value_or(plan.baseline.min) : plan.baseline.min;
  int ceiling = plan.baseline.max;
  for (const Rule& rule : plan.rules) ceiling = std::max({ceiling, rule.max.value_or(0), rule.min.value_or(0)});
  for (const Rule& rule : plan.rules) {
    const int count = std::min(rule.count().value_or(0), ceiling);
    if (rule.enabled && count > largest && !rule.expired(now)) largest = count;
  }
  return largest;
}

Instant next_change(const Plan& plan, std::span<const Segment> known, Instant now, Budget& budget) {
  const Range horizon{now, now + kHorizon + kSecond};
  const auto ahead = touching(known, horizon);
  for (const Segment& segment : ahead) {
    if (!segment.level.same_counts(ahead.front().level)) return segment.start;
  }
  if (ahead.back().end >= horizon.end) return kNever;
  const Segments rest = timeline(plan, {ahead.back().end - kSecond, horizon.end}, budget, Detail::kFirstChange);
  return rest.size() > 1 ? rest[1].start : kNever;
}

}  // namespace warmplan
