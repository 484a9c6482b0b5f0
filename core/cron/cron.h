#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "base/bits.h"
#include "time/time.h"

namespace warmplan::cron {

enum Part : unsigned char { kSeconds, kMinutes, kHours, kDays, kMonths, kWeekdays, kYears };

inline constexpr int kFirstYear = 1970;
inline constexpr int kLastYear = 2199;
using Years = std::bitset<kLastYear - kFirstYear + 1>;

// Every value of each part. Sunday is 0, whatever the dialect calls it.
inline constexpr std::array<Bits, kYears> kEvery{bits_between(0, 59), bits_between(0, 59), bits_between(0, 23),
                                                 bits_between(1, 31), bits_between(1, 12), bits_between(0, 6)};

// A day that depends on the month's shape: AWS's L, W and #.
struct Mark {
  enum Kind : unsigned char {
    kNone,
    kBeforeLastDay,   // L, L-3: `number` days before the last
    kNearestWorkday,  // 15W
    kLastWorkday,     // LW
    kLastWeekday,     // 6L: of the weekday in the set
    kNthWeekday,      // 6#3
  };
  Kind kind = kNone;
  int number = 0;
};

// A step that leaves a shorter interval where its field starts again, such as */7 in the minutes.
struct UnevenStep {
  Part part;
  int step;
};

// The wall-clock times at which an expression fires. The default fires every minute.
struct Cron {
  std::array<Bits, kYears> sets{bit(0),        kEvery[kMinutes], kEvery[kHours],
                                kEvery[kDays], kEvery[kMonths],  kEvery[kWeekdays]};
  std::optional<Years> years;
  Mark mark;
  // A day fires when either day field matches; otherwise both must.
  bool either_day = false;
  std::optional<UnevenStep> uneven_step;

  Bits& operator[](Part part) { return sets[part]; }
  Bits operator[](Part part) const { return sets[part]; }
  bool is_every(Part part) const { return sets[part] == kEvery[part]; }

  // Whether every week is the same.
  bool is_weekly() const;
  int firings_per_day() const { return size_of(sets[kSeconds]) * size_of(sets[kMinutes]) * size_of(sets[kHours]); }
};

// The first firing at or after `earliest`, and the last at or before `latest`, however far away.
// For "0 9 * * 1-5", the next from Friday 2027-01-15 09:01 is Monday 2027-01-18 09:00.
std::optional<WallTime> next(const Cron& cron, WallTime earliest);
std::optional<WallTime> previous(const Cron& cron, WallTime latest);

bool ever_fires(const Cron& cron);

}  // namespace warmplan::cron
