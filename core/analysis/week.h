#pragma once

#include <algorithm>
#include <array>

#include "plan/timeline.h"

namespace warmplan {

// Seven wall-clock days in a zone. It has 167 or 169 hours where clocks change.
struct Week {
  Zone zone;
  WallDay monday;
  Range range;

  static Week holding(WallDay day, const Zone& zone);
  // Negative before the week, and more than 7 days after it.
  Seconds position(Instant instant, Seconds offset) const { return to_wall(instant, offset) - midnight(monday); }
};

// The most kept warm in each wall-clock hour, from Monday 00:00. A skipped hour shows what holds just after the jump.
using HourGrid = std::array<int, 168>;
HourGrid hour_grid(const Week& week, std::span<const Segment> segments);

// Calls visit(segment, start, end) for each part of a segment that has one offset, with positions in the week.
template <class Visit>
void for_each_wall_piece(const Week& week, std::span<const Segment> segments, Visit visit) {
  for (Instant at = week.range.start; at < week.range.end;) {
    const Stretch stretch = week.zone.stretch_at(at);
    const Range leg{at, std::min(stretch.range.end, week.range.end)};
    for (const Segment& segment : touching(segments, leg)) {
      const Seconds start = std::max(week.position(std::max(segment.start, leg.start), stretch.offset), Seconds{0});
      const Seconds end = std::min(week.position(std::min(segment.end, leg.end), stretch.offset), kWeek);
      if (start < end) visit(segment, start, end);
    }
    at = leg.end;
  }
}

// The highest minimum and maximum in each bucket, with the source of that minimum.
Segments buckets(std::span<const Segment> segments, Seconds length);

}  // namespace warmplan
