#pragma once

#include <string>
#include <vector>

#include "analysis/compare.h"
#include "analysis/cost.h"
#include "base/bits.h"

namespace warmplan {

// What `convert` asks a format to write: a usual week, and the dates that depart from it.
struct Outline {
  Zone zone;
  Instant as_of;
  // The next 366 days, as they should come out.
  Segments wanted{};
  // From kWeekOrigin, on the wall clock, in whole minutes.
  Segments week{};
  // `before` is what the week would give, and `after` what is wanted.
  std::vector<Difference> exceptions{};
  Level baseline{};
  // The highest maximum.
  int max = kNoMaximum;
  // The source's own rules, where they can be carried over as they are.
  const Plan* source = nullptr;
  Size size{};
  std::string workload{};

  int lowest_count() const;
};

// `lead` starts every rise that much earlier. `fallback_max` holds wherever the plan has no maximum.
Outline outline_of(const Plan& plan, Instant as_of, Seconds lead, int fallback_max, Budget& budget);

// The week with no regard to maximums.
Segments only_minimums(const Segments& week);

// The week's segments, with the last and the first as one where they are the same. The last may end past the week.
Segments round_the_week(Segments week);

// The same window on several weekdays. It lasts at most 24 hours, and may pass midnight.
struct DailyWindow {
  Bits weekdays;
  Seconds start;
  Seconds length;
  Level level;
};

// Where a stretch longer than 24 hours is cut.
enum class Cut : unsigned char { kFromStart, kFromEnd, kAtMidnight };

// The stretches of the week that are not at `outside`.
std::vector<DailyWindow> daily_windows(const Segments& week, Level outside, Cut cut);

}  // namespace warmplan
