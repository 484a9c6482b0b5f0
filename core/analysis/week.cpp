#include "analysis/week.h"

namespace warmplan {

Week Week::holding(WallDay day, const Zone& zone) {
  const WallDay monday = monday_of(day);
  return {zone, monday, {zone.passes(midnight(monday)).first, zone.passes(midnight(monday) + kWeek).first}};
}

HourGrid hour_grid(const Week& week, std::span<const Segment> segments) {
  constexpr int kSkipped = -1;
  HourGrid grid;
  grid.fill(kSkipped);
  std::size_t reached = 0;
  for_each_wall_piece(week, segments, [&](const Segment& segment, Seconds start, Seconds end) {
    const auto first = static_cast<std::size_t>(start.count()) / 3600;
    const auto last = static_cast<std::size_t>(end.count() - 1) / 3600;
    for (std::size_t hour = std::min(first, reached); hour <= last; ++hour)
      grid[hour] = std::max(grid[hour], segment.level.min);
    reached = last + 1;
  });
  // Clocks jumped over the week's last hour.
  if (grid.back() == kSkipped) {
    const int after = touching(segments, {week.range.end, week.range.end + kSecond}).front().level.min;
    std::replace(grid.begin(), grid.end(), kSkipped, after);
  }
  return grid;
}

Segments buckets(std::span<const Segment> segments, Seconds length) {
  Segments result;
  if (segments.empty()) return result;
  const Instant end = segments.back().end;
  for (Instant start = segments.front().start; start < end; start += length) {
    const Range bucket{start, std::min(start + length, end)};
    const auto inside = touching(segments, bucket);
    Level highest = inside.front().level;
    for (const Segment& segment : inside) {
      if (segment.level.min > highest.min) highest = {segment.level.min, highest.max, segment.level.source};
      highest.max = std::max(highest.max, segment.level.max);
    }
    result.push_back({bucket.start, bucket.end, highest});
  }
  return result;
}

}  // namespace warmplan
