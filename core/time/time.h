#pragma once

#include <date/date.h>

#include <chrono>
#include <cstdint>

namespace warmplan {

using Seconds = std::chrono::duration<std::int64_t>;

// A moment, the same for everyone: 2027-03-28T01:00:00Z.
using Instant = date::sys_time<Seconds>;
// What a clock on a wall reads, in no zone: 2027-03-28 02:30, which Berlin's clocks never showed.
using WallTime = date::local_time<Seconds>;
using WallDay = date::local_days;

inline constexpr Seconds kSecond{1};
inline constexpr Seconds kMinute{60};
inline constexpr Seconds kHour{3600};
inline constexpr Seconds kDay{86'400};
inline constexpr Seconds kWeek = 7 * kDay;

// Beyond every real time, with room to add to them.
inline constexpr Instant kNever{Seconds{std::int64_t{1} << 50}};
inline constexpr Instant kAlways{-kNever.time_since_epoch()};

// Input runs from 2000 through 2099.
inline constexpr Instant kFirstInstant{date::sys_days{date::year{2000} / 1 / 1}};
inline constexpr Instant kEndOfInstants{date::sys_days{date::year{2100} / 1 / 1}};

// Stands for Monday 00:00 in a range that is a place in the wall-clock week, not a real time.
inline constexpr Instant kWeekOrigin{};

// [start, end)
struct Range {
  Instant start;
  Instant end;

  Seconds length() const { return end - start; }
  bool contains(Instant instant) const { return start <= instant && instant < end; }
};

constexpr WallTime to_wall(Instant instant, Seconds offset) { return WallTime{instant.time_since_epoch() + offset}; }
constexpr Instant to_instant(WallTime wall, Seconds offset) { return Instant{wall.time_since_epoch() - offset}; }

constexpr WallDay day_of(WallTime wall) { return date::floor<date::days>(wall); }
constexpr WallTime midnight(WallDay day) { return WallTime{day.time_since_epoch().count() * kDay}; }
constexpr Seconds time_of_day(WallTime wall) { return wall - midnight(day_of(wall)); }
constexpr WallDay monday_of(WallDay day) { return day - (date::weekday{day} - date::Monday); }
// Sunday is 0, as in cron.
constexpr int weekday_of(WallDay day) { return static_cast<int>(date::weekday{day}.c_encoding()); }

constexpr int whole_minutes(Seconds length) { return static_cast<int>(length / kMinute); }
constexpr double in_hours(std::int64_t seconds) { return static_cast<double>(seconds) / 3600; }

}  // namespace warmplan
