#include "cron/cron.h"

#include <algorithm>

namespace warmplan::cron {
namespace {

constexpr int kSaturday = 6;
constexpr int kSunday = 0;
constexpr int kNoTime = -1;

struct Month {
  int year;
  int month;

  WallDay first_day() const { return WallDay{date::year{year} / month / 1}; }
  int length() const { return static_cast<int>(static_cast<unsigned>((date::year{year} / month / date::last).day())); }
};

// The workday closest to `day`, without leaving the month.
int nearest_workday(int day, int length, int first_weekday) {
  const int weekday = (first_weekday + day - 1) % 7;
  if (weekday == kSaturday) return day == 1 ? 3 : day - 1;
  if (weekday == kSunday) return day == length ? day - 2 : day + 1;
  return day;
}

// The days of a month on which the cron fires.
Bits firing_days(const Cron& cron, Month month) {
  const int length = month.length();
  const int first_weekday = weekday_of(month.first_day());
  // Five copies of the week, side by side from day 1.
  constexpr Bits kFiveWeeks = bit(1) | bit(8) | bit(15) | bit(22) | bit(29);
  const Bits in_month = bits_between(1, length);
  const Bits by_weekday = rotated(cron[kWeekdays], -first_weekday, 7) * kFiveWeeks & in_month;
  const int number = cron.mark.number;
  switch (cron.mark.kind) {
    case Mark::kBeforeLastDay:
      return number < length ? bit(length - number) : 0;
    case Mark::kNearestWorkday:
      return number <= length ? bit(nearest_workday(number, length, first_weekday)) : 0;
    case Mark::kLastWorkday:
      return bit(nearest_workday(length, length, first_weekday));
    case Mark::kLastWeekday:
      return from(by_weekday, length - 6);
    case Mark::kNthWeekday:
      return by_weekday & bits_between(7 * number - 6, 7 * number);
    case Mark::kNone:
      break;
  }
  return cron.either_day ? (cron[kDays] & in_month) | by_weekday : cron[kDays] & by_weekday;
}

// Spares "30 February" a search of every year.
bool names_a_real_date(const Cron& cron) {
  if (cron.either_day || lowest(cron[kDays]) <= 29) return true;
  constexpr Bits kLongMonths = bit(1) | bit(3) | bit(5) | bit(7) | bit(8) | bit(10) | bit(12);
  return (cron[kMonths] & (has(cron[kDays], 30) ? ~bit(2) : kLongMonths)) != 0;
}

// The two directions of search differ only in these.
struct Forward {
  static constexpr int kStep = 1;
  static int first(Bits set) { return lowest(set); }
  static Bits past(Bits set, int number) { return from(set, number + 1); }
};
struct Backward {
  static constexpr int kStep = -1;
  static int first(Bits set) { return highest(set); }
  static Bits past(Bits set, int number) { return below(set, number); }
};

// The second of the day of the firing that is closest to `time`, going one way.
template <class Way>
int search_day(const Cron& cron, int time) {
  const int hour = time / 3600;
  const int minute = time / 60 % 60;
  const int first_second = Way::first(cron[kSeconds]);
  if (has(cron[kHours], hour)) {
    if (has(cron[kMinutes], minute)) {
      const int second = time % 60;
      if (has(cron[kSeconds], second)) return time;
      if (const Bits seconds = Way::past(cron[kSeconds], second)) return time - second + Way::first(seconds);
    }
    if (const Bits minutes = Way::past(cron[kMinutes], minute))
      return hour * 3600 + Way::first(minutes) * 60 + first_second;
  }
  const Bits hours = Way::past(cron[kHours], hour);
  return hours == 0 ? kNoTime : Way::first(hours) * 3600 + Way::first(cron[kMinutes]) * 60 + first_second;
}

// The firing day that is closest to `day`, going one way.
template <class Way>
std::optional<WallDay> search_calendar(const Cron& cron, WallDay day) {
  if (cron.is_weekly()) {
    const Bits weekdays = cron.either_day ? kEvery[kWeekdays] : cron[kWeekdays];
    for (int weekday = weekday_of(day); !has(weekdays, weekday); weekday = (weekday + 7 + Way::kStep) % 7) {
      day += date::days{Way::kStep};
    }
    return day;
  }
  if (!names_a_real_date(cron)) return std::nullopt;
  const date::year_month_day civil{day};
  const Month start{static_cast<int>(civil.year()), static_cast<int>(static_cast<unsigned>(civil.month()))};
  Bits months = Way::past(cron[kMonths], start.month - Way::kStep);
  for (int year = start.year; year >= kFirstYear && year <= kLastYear; year += Way::kStep, months = cron[kMonths]) {
    if (cron.years && !(*cron.years)[static_cast<std::size_t>(year - kFirstYear)]) continue;
    for (; months != 0; months = Way::past(months, Way::first(months))) {
      const Month month{year, Way::first(months)};
      Bits days = firing_days(cron, month);
      if (year == start.year && month.month == start.month) {
        days = Way::past(days, static_cast<int>(static_cast<unsigned>(civil.day())) - Way::kStep);
      }
      if (days != 0) return month.first_day() + date::days{Way::first(days) - 1};
    }
  }
  return std::nullopt;
}

template <class Way>
std::optional<WallTime> search(const Cron& cron, WallTime start) {
  const WallDay today = day_of(start);
  const int time_today = search_day<Way>(cron, static_cast<int>((start - midnight(today)).count()));
  const auto day = search_calendar<Way>(cron, time_today == kNoTime ? today + date::days{Way::kStep} : today);
  if (!day) return std::nullopt;
  if (*day == today) return midnight(today) + Seconds{time_today};
  return midnight(*day) +
         Seconds{Way::first(cron[kHours]) * 3600 + Way::first(cron[kMinutes]) * 60 + Way::first(cron[kSeconds])};
}

}  // namespace

bool Cron::is_weekly() const {
  const bool any_date = is_every(kDays) || (either_day && is_every(kWeekdays));
  return any_date && is_every(kMonths) && !years && mark.kind == Mark::kNone;
}

std::optional<WallTime> next(const Cron& cron, WallTime earliest) { return search<Forward>(cron, earliest); }
std::optional<WallTime> previous(const Cron& cron, WallTime latest) { return search<Backward>(cron, latest); }

bool ever_fires(const Cron& cron) { return next(cron, WallTime{}).has_value(); }

}  // namespace warmplan::cron
