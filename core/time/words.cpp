#include "time/words.h"

#include "base/text.h"

namespace warmplan {

std::string say_clock(Seconds since_midnight) {
  const auto second = static_cast<int>(time_of_day(WallTime{since_midnight}).count());
  std::string out;
  append_two_digits(out, second / 3600);
  append_two_digits(out += ':', second / 60 % 60);
  if (second % 60 != 0) append_two_digits(out += ':', second % 60);
  return out;
}

std::string say_date(WallDay day) {
  const date::year_month_day civil{day};
  return cat({kWeekdayNames[static_cast<std::size_t>(weekday_of(day))], " ", static_cast<unsigned>(civil.day()), " ",
              kMonthNames[static_cast<unsigned>(civil.month()) - 1], " ", static_cast<int>(civil.year())});
}

std::string say_moment(WallTime wall) { return cat({say_date(day_of(wall)), " at ", say_clock(time_of_day(wall))}); }

std::string say_moment(Instant instant, const Zone& zone) { return say_moment(zone.wall_at(instant)); }

std::string say_length(Seconds length) {
  std::string out;
  const auto add = [&](std::int64_t count, std::string_view unit) {
    if (count != 0) out += cat({out.empty() ? "" : " ", counted(count, unit)});
  };
  add(length / kHour, "hour");
  add(length % kHour / kMinute, "minute");
  add(length % kMinute / kSecond, "second");
  return out.empty() ? "0 minutes" : out;
}

}  // namespace warmplan
