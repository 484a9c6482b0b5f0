#include "plan/timeline.h"

#include <algorithm>

#include "plan/sweep.h"

namespace warmplan {

Segments timeline(const Plan& plan, Range range, Budget& budget, Detail detail) {
  Recorder recorder(range, budget, detail);
  const bool has_rules =
      std::any_of(plan.rules.begin(), plan.rules.end(), [](const Rule& rule) { return rule.enabled; });
  if (!has_rules && range.start < range.end) {
    recorder.record(range.start, {plan.min_without_rules.value_or(plan.baseline.min), plan.baseline.max});
  } else if (plan.mode == Mode::kSteps) {
    sweep_steps(plan, range, recorder);
  } else {
    sweep_windows(plan, range, recorder);
  }
  return recorder.finish();
}

Level level_at(const Plan& plan, Instant instant) {
  Budget budget;
  return timeline(plan, {instant, instant + kSecond}, budget).front().level;
}

std::span<const Segment> touching(std::span<const Segment> segments, Range range) {
  const auto first =
      std::partition_point(segments.begin(), segments.end(), [&](const Segment& s) { return s.end <= range.start; });
  const auto end = std::partition_point(first, segments.end(), [&](const Segment& s) { return s.start < range.end; });
  return segments.subspan(static_cast<std::size_t>(first - segments.begin()), static_cast<std::size_t>(end - first));
}

Segments cut_to(std::span<const Segment> segments, Range range) {
  Segments cut;
  for (const Segment& segment : touching(segments, range))
    cut.push_back({std::max(segment.start, range.start), std::min(segment.end, range.end), segment.level});
  return cut;
}

void extend(Segments& segments, Instant start, Instant end, Level level) {
  if (start >= end) return;
  if (!segments.empty() && segments.back().level == level && segments.back().end == start) {
    segments.back().end = end;
  } else {
    segments.push_back({start, end, level});
  }
}

}  // namespace warmplan
