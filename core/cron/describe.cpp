#include "cron/describe.h"

#include <numeric>

#include "base/text.h"
#include "cron/write.h"
#include "time/words.h"

namespace warmplan::cron {
namespace {

using Speller = std::string (*)(int);

std::string number(int value) { return cat({value}); }
std::string month(int value) { return std::string(kMonthNames[static_cast<std::size_t>(value - 1)]); }
std::string weekday(int value) { return std::string(kWeekdayNames[static_cast<std::size_t>(value % 7)]); }
std::string ordinal(int value) {
  const int last = value / 10 == 1 ? 0 : value % 10;
  constexpr std::array<std::string_view, 4> kEndings{"th", "st", "nd", "rd"};
  return cat({value, kEndings[static_cast<std::size_t>(last > 3 ? 0 : last)]});
}

// "1, 2 and 5 to 9"
std::string runs(const std::vector<int>& values, Speller spell) {
  std::vector<std::string> items;
  for (std::size_t first = 0; first < values.size();) {
    std::size_t last = first;
    while (last + 1 < values.size() && values[last + 1] == values[last] + 1) ++last;
    if (last < first + 2) last = first;
    items.push_back(last == first ? spell(values[first]) : cat({spell(values[first]), " to ", spell(values[last])}));
    first = last + 1;
  }
  return listed(items);
}

std::string numbered(std::string_view unit, Bits set) {
  return cat({unit, size_of(set) == 1 ? " " : "s ", runs(members(set), number)});
}

// The step of a set that goes evenly round its field from 0, or else 0.
int round_step(Bits set, int size) {
  const int step = size_of(set) == 2 ? highest(set) : even_spacing(set);
  return lowest(set) == 0 && step * size_of(set) == size ? step : 0;
}

std::string every(int step, std::string_view unit) {
  return step == 1 ? cat({"Every ", unit}) : cat({"Every ", counted(step, unit)});
}

std::string clock(int hour, int minute) { return say_clock(hour * kHour + minute * kMinute); }

std::string describe_times(const Cron& cron) {
  constexpr int kMostListed = 6;
  const Bits hours = cron[kHours];
  const Bits minutes = cron[kMinutes];
  if (cron.firings_per_day() <= kMostListed && size_of(cron[kSeconds]) == 1) {
    std::vector<std::string> times;
    for (const int hour : members(hours)) {
      for (const int minute : members(minutes)) {
        times.push_back(say_clock(hour * kHour + minute * kMinute + lowest(cron[kSeconds]) * kSecond));
      }
    }
    return cat({"At ", listed(times)});
  }
  const int step = round_step(minutes, 60);
  std::string text = step != 0 ? every(step, "minute") : cat({"At ", numbered("minute", minutes), " of every hour"});
  if (minutes == bit(0)) text = "Every hour";
  if (const int spacing = even_spacing(hours); size_of(minutes) == 1 && spacing > 1) {
    text = every(spacing, "hour");
  } else if (spacing != 1 && size_of(hours) > 1) {
    return cat({text, " during ", numbered("hour", hours)});
  }
  if (cron.is_every(kHours)) return text;
  return cat({text, " from ", clock(lowest(hours), lowest(minutes)), " to ", clock(highest(hours), highest(minutes))});
}

std::string describe_mark(const Cron& cron) {
  const int count = cron.mark.number;
  switch (cron.mark.kind) {
    case Mark::kBeforeLastDay:
      return count == 0 ? "on the last day" : cat({counted(count, "day"), " before the last day"});
    case Mark::kNearestWorkday:
      return cat({"on the workday nearest the ", ordinal(count)});
    case Mark::kLastWorkday:
      return "on the last workday";
    case Mark::kLastWeekday:
      return cat({"on the last ", weekday(lowest(cron[kWeekdays]))});
    case Mark::kNthWeekday:
      return cat({"on the ", ordinal(count), " ", weekday(lowest(cron[kWeekdays]))});
    case Mark::kNone:
      break;
  }
  return cat({"on the ", runs(members(cron[kDays]), ordinal)});
}

std::string describe_days(const Cron& cron) {
  const std::string months = runs(members(cron[kMonths]), month);
  const std::string in_months = cron.is_every(kMonths) ? "" : cat({" in ", months});
  const std::string weekdays = describe_weekdays(cron[kWeekdays]);
  if (cron.either_day && (cron.is_every(kDays) || cron.is_every(kWeekdays))) return cat({"every day", in_months});
  if (cron.is_every(kDays) && cron.mark.kind == Mark::kNone) {
    if (cron.is_every(kWeekdays)) return cat({"every day", in_months});
    return cat({weekdays.find(" to ") == std::string::npos ? "on " : "", weekdays, in_months});
  }
  const std::string dates = cat({describe_mark(cron), " of ", cron.is_every(kMonths) ? "every month" : months});
  return cron.either_day ? cat({dates, ", and also every ", weekdays, in_months}) : dates;
}

}  // namespace

std::string describe_weekdays(Bits weekdays) {
  // The week reads from Monday, unless Sunday opens a run such as Sunday to Thursday.
  const bool sunday_opens = has(weekdays, 1) && has(weekdays, 2) && !has(weekdays, 6);
  if (has(weekdays, 0) && !sunday_opens) weekdays ^= bit(0) | bit(7);
  return runs(members(weekdays), weekday);
}

std::string describe(const Cron& cron) {
  std::string text = describe_times(cron);
  const bool seconds_listed = size_of(cron[kSeconds]) == 1 && (cron[kSeconds] == bit(0) || cron.firings_per_day() <= 6);
  if (!seconds_listed) text += cat({", at ", numbered("second", cron[kSeconds])});
  const std::string days = describe_days(cron);
  if (days != "every day" || !cron.is_every(kHours)) text += cat({", ", days});
  if (cron.years) {
    std::vector<int> years;
    for (int year = kFirstYear; year <= kLastYear; ++year) {
      if ((*cron.years)[static_cast<std::size_t>(year - kFirstYear)]) years.push_back(year);
    }
    text += cat({", in ", runs(years, number)});
  }
  if (!ever_fires(cron)) text += " (a date that never comes)";
  return text;
}

}  // namespace warmplan::cron
