#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "time/zone.h"

namespace warmplan {

// "2027-03-28T03:00:00+02:00". The offset is required; a fraction of a second is dropped.
std::optional<Instant> parse_instant(std::string_view text);
// "2027-03-28T02:30", with optional seconds. The hour may have one digit.
std::optional<WallTime> parse_wall_time(std::string_view text);
// "2027-03-28"
std::optional<WallDay> parse_date(std::string_view text);
// "9:30" or "09:30", with optional seconds, up to "24:00".
std::optional<Seconds> parse_time_of_day(std::string_view text);

// "2027-03-28T03:00:00+02:00". Results hold many of these, so it needs no allocation.
class TimeText {
 public:
  TimeText(Instant instant, Seconds offset);
  TimeText(Instant instant, const Zone& zone) : TimeText(instant, zone.stretch_at(instant).offset) {}
  std::string_view view() const { return {text_.data(), text_.size()}; }

 private:
  std::array<char, 25> text_{};
};

std::string format_instant(Instant instant, const Zone& zone);
// "2027-03-28T01:00:00Z"
std::string format_utc(Instant instant);
// "2027-03-28"
std::string format_date(WallDay day);

}  // namespace warmplan
