#include "analysis/review/year.h"
#include "base/text.h"
#include "time/words.h"

// Steps for special days that an everyday step overrules.
namespace warmplan {
namespace {

// Enough to meet every weekday and date of an ordinary rule.
constexpr int kFiringsTried = 400;
// A raised count that lasts this long has had its day.
constexpr Seconds kFullDay = 12 * kHour;
// Long enough that what comes between is not flapping.
constexpr int kMinutesLater = 5;

std::int64_t firings_in(const Firings& firings, Range range) {
  if (firings.period > Seconds{0}) return range.length() / firings.period;
  std::int64_t days = 0;
  for (Instant at = firings.next_after(range.start); at < range.end; ++days) {
    at = firings.next_after(at + kDay - time_of_day(firings.zone.wall_at(at)) - kSecond);
  }
  return days * (firings.cron ? firings.cron->firings_per_day() : 1);
}

bool is_rarer(const Year& year, int rule, int other) {
  return firings_in(year.plan.rule(rule).starts, year.range) < firings_in(year.plan.rule(other).starts, year.range);
}

// The first firing at which a rule of higher rank sets another count. `segments` may be a trial's.
Instant first_lost_tie(const Year& year, const Rule& rule, int index, const Segments& segments) {
  Instant at = rule.starts.next_after(year.range.start);
  for (int tried = 0; tried < kFiringsTried && at < year.range.end; ++tried, at = rule.starts.next_after(at)) {
    const Level level = touching(segments, {at, at + kSecond}).front().level;
    if (level.min == rule.count() || level.source == index || level.source == kDefaultSource) continue;
    if (year.plan.outranks(level.source, index) && year.plan.rule(level.source).starts.fires_at(at) &&
        !meets_clock_change(rule, {at, at}))
      return at;
  }
  return kNever;
}

std::optional<Fix> fire_later(Year& year, int index) {
  Rule later = year.plan.rule(index);
  if (!later.starts.cron || later.starts.origin.dialect == nullptr) return std::nullopt;
  Bits& minutes = (*later.starts.cron)[cron::kMinutes];
  if (size_of(minutes) != 1 || lowest(minutes) + kMinutesLater > 59) return std::nullopt;
  minutes = bit(lowest(minutes) + kMinutesLater);
  if (first_lost_tie(year, later, index, year.with(index, later, year.range, Detail::kSources)) != kNever)
    return std::nullopt;
  return Year::rewrite(later.starts, cron::kMinutes, "Fire five minutes later");
}

// The position of the first segment of the rule that an everyday rise cuts into, or 0.
std::size_t first_cut(const Year& year, int index, const Segments& segments) {
  int lowest_count = kNoMaximum;
  for (const Rule& rule : year.plan.rules) lowest_count = std::min(lowest_count, rule.count().value_or(kNoMaximum));
  for (std::size_t i = 1; i + 1 < segments.size(); ++i) {
    if (segments[i].level.source != index || segments[i].length() >= kFullDay) continue;
    const Level next = segments[i + 1].level;
    // A rule that scales down on any other day is the natural end of a special one.
    const bool cuts =
        next.min < segments[i].level.min && next.min >= segments[i - 1].level.min && next.min > lowest_count;
    if (cuts && next.source != kDefaultSource && year.plan.rule(next.source).starts.is_weekly()) return i;
  }
  return 0;
}

// Firing again in the everyday rule's own minute wins the tie, where the larger count does.
std::optional<Fix> fire_again(Year& year, int index, Instant cut) {
  Rule again = year.plan.rule(index);
  if (!again.starts.cron || again.starts.origin.dialect == nullptr) return std::nullopt;
  cron::Cron& cron = *again.starts.cron;
  for (int tried = 0; tried < 24; ++tried) {
    const int minute = whole_minutes(time_of_day(again.starts.zone.wall_at(cut)));
    if (!has(cron[cron::kMinutes], minute % 60) || minute / 60 <= highest(cron[cron::kHours])) break;
    cron[cron::kHours] |= bit(minute / 60);
    const Segments trial = year.with(index, again, year.range, Detail::kSources);
    const std::size_t position = first_cut(year, index, trial);
    if (position == 0) return Year::rewrite(again.starts, cron::kHours, "Fire again at that time");
    cut = trial[position].end;
  }
  return std::nullopt;
}

}  // namespace

void find_lost_ties(Year& year) {
  if (year.plan.mode != Mode::kSteps) return;
  for (const int index : year.unexplained()) {
    const Rule& rule = year.plan.rule(index);
    const Instant at = rule.count() ? first_lost_tie(year, rule, index, year.segments) : kNever;
    if (at == kNever) continue;
    const Level winner = year.at(at).level;
    const bool special = is_rarer(year, index, winner.source);
    // An everyday rule that gives way to a special one is how a special day is written.
    if (!year.is_useless(index) && !(special && rule.count() <= year.at(at - kSecond).level.min)) continue;
    Rule winning = rule;
    winning.rank = INT_MAX;
    year.report(index, {code::kLosesTie, rule.key,
                        cat({year.name(index), " asks for ", rule.count().value_or(0), " on ", year.say(at), ", but ",
                             year.name(winner.source), " fires in the same minute and wins with ", winner.min, "."}),
                        at, year.hours_moved_by(index, winning), special ? fire_later(year, index) : std::nullopt});
  }
}

void find_cut_short(Year& year) {
  if (year.plan.mode != Mode::kSteps) return;
  for (const int index : year.unexplained()) {
    const Rule& rule = year.plan.rule(index);
    if (rule.starts.is_weekly() || rule.starts.period > Seconds{0} || year.decided_by(index).empty()) continue;
    const std::size_t position = first_cut(year, index, year.segments);
    if (position == 0) continue;
    const Segment& raised = year.segments[position];
    const Segment& next = year.segments[position + 1];
    if (!is_rarer(year, index, next.level.source)) continue;
    year.report(index, {code::kCutShort, rule.key,
                        cat({year.name(index), " raises the count to ", raised.level.min, " on ",
                             year.say(raised.start), ", but ", year.name(next.level.source), " drops it to ",
                             next.level.min, " after only ", say_length(raised.length()), "."}),
                        raised.end, in_hours(next.length().count() * (raised.level.min - next.level.min)),
                        fire_again(year, index, raised.end)});
  }
}

}  // namespace warmplan
