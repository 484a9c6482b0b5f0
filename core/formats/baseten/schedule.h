#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/bits.h"
#include "formats/baseten/settings.h"
#include "time/time.h"

namespace warmplan::baseten {

inline constexpr std::size_t kMostSchedules = 10;
inline constexpr Seconds kShortestWindow = 5 * kMinute;
inline constexpr Seconds kShortestGap = 5 * kMinute;
inline constexpr Seconds kLongestOneTime = 48 * kHour;
inline constexpr Seconds kOneTimeHorizon = 90 * kDay;

enum Cadence : unsigned char { kDaily, kHourly, kOneTime };
inline constexpr std::array<std::string_view, 3> kCadences{"DAILY", "HOURLY", "ONE_TIME"};

// When a schedule is in effect, as the API spells it.
struct Timing {
  Cadence cadence = kDaily;
  Bits weekdays = 0;
  std::optional<int> start_hour{};
  int start_minute = 0;
  std::optional<int> end_hour{};
  int end_minute = 0;
  Range once{};

  // On each of its weekdays, a recurring schedule opens `openings()` windows an hour apart, from `first_opening()`.
  Seconds first_opening() const { return start_hour.value_or(0) * kHour + start_minute * kMinute; }
  int openings() const;
  Seconds length() const;
};

struct Schedule {
  json::Field field;
  // It comes from options.current, not from the document.
  bool stored = false;
  std::optional<std::string_view> id{};
  std::optional<std::string_view> name{};
  bool enabled = true;
  Timing timing{};
  Settings settings{};
  // It keeps every rule of its own, so it takes part in the rules between schedules.
  bool sound = false;

  bool is_one_time() const { return timing.cadence == kOneTime; }
  bool expired(Instant now) const {
    return is_one_time() && timing.once.length() > Seconds{0} && timing.once.end <= now;
  }
};

struct ScheduleSource {
  bool is_request;
  bool stored;
};

// Reads one schedule, and checks the rules that concern it alone.
Schedule read_schedule(const json::Field& field, ScheduleSource source, Instant as_of);

// As a request spells it: all eight settings, and times in UTC.
json::Value write_schedule(std::optional<std::string_view> id, std::string_view name, bool enabled,
                           const Timing& timing, const Settings& settings);
json::Value write_schedule(const Schedule& schedule);

}  // namespace warmplan::baseten
