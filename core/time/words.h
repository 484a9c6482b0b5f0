#pragma once

#include <array>
#include <string>
#include <string_view>

#include "time/zone.h"

// Times as people say them, for messages.
namespace warmplan {

// Sunday first, as in cron.
inline constexpr std::array<std::string_view, 7> kWeekdayNames{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                                               "Thursday", "Friday", "Saturday"};
// The same, as documents and results spell them.
inline constexpr std::array<std::string_view, 7> kWeekdayKeys{"SUNDAY",   "MONDAY", "TUESDAY", "WEDNESDAY",
                                                              "THURSDAY", "FRIDAY", "SATURDAY"};
inline constexpr std::array<std::string_view, 12> kMonthNames{"January",   "February", "March",    "April",
                                                              "May",       "June",     "July",     "August",
                                                              "September", "October",  "November", "December"};

// "09:00", with seconds only where there are some. Whole days are dropped.
std::string say_clock(Seconds since_midnight);
// "Sunday 28 March 2027"
std::string say_date(WallDay day);
// "Sunday 28 March 2027 at 02:30"
std::string say_moment(WallTime wall);
std::string say_moment(Instant instant, const Zone& zone);
// "56 hours", "1 hour 30 minutes"
std::string say_length(Seconds length);

}  // namespace warmplan
