#include "analysis/estimate.h"
#include "analysis/review/year.h"
#include "base/text.h"
#include "time/words.h"

// Counts that stay up for longer than was meant.
namespace warmplan {
namespace {

// A stretch that should have ended at `due`.
struct Overrun {
  Range range;
  Instant due;
  int excess;
};

double hours_of(const std::vector<Overrun>& overruns) {
  std::int64_t seconds = 0;
  for (const Overrun& overrun : overruns) seconds += (overrun.range.end - overrun.due).count() * overrun.excess;
  return in_hours(seconds);
}

// What a clock change causes is another finding's, so the overrun to tell of is the first clear of one.
const Overrun* first_clear(const std::vector<Overrun>& overruns, const Rule& rule) {
  for (const Overrun& overrun : overruns) {
    if (!meets_clock_change(rule, overrun.range)) return &overrun;
  }
  return nullptr;
}

struct StepOverruns {
  std::vector<Overrun> overruns;
  Seconds usual{0};
  int ended_by = kDefaultSource;
};

// A step's stretches that last at least a day longer than its usual ones, which are shorter than a day.
StepOverruns overruns_of_step(const Year& year, int index, const Segments& segments) {
  StepOverruns found;
  std::size_t short_stretches = 0;
  for (std::size_t i = 1; i < segments.size(); ++i) {
    if (segments[i].level.source != index || segments[i - 1].level.source == index) continue;
    const Segment& first = segments[i];
    while (i + 1 < segments.size() && segments[i + 1].level.source == index) ++i;
    const Level after = i + 1 < segments.size() ? segments[i + 1].level : year.plan.baseline;
    const Range range{first.start, segments[i].end};
    if (after.min >= first.level.min) continue;
    if (range.length() >= kDay) {
      // The year's end is no fall, unless the stretch has long outlasted any week.
      if (i + 1 < segments.size() || range.length() > 2 * kWeek)
        found.overruns.push_back({range, range.start, first.level.min - after.min});
    } else if (i + 1 < segments.size()) {
      ++short_stretches;
      if (range.length() <= found.usual || meets_clock_change(year.plan.rule(index), range)) continue;
      found.usual = range.length();
      found.ended_by = after.source;
    }
  }
  std::erase_if(found.overruns,
                [&](const Overrun& overrun) { return overrun.range.length() < found.usual + kDay - kHour; });
  if (2 * short_stretches < found.overruns.size() || found.ended_by == kDefaultSource) found.overruns.clear();
  for (Overrun& overrun : found.overruns) overrun.due += found.usual;
  return found;
}

// The rule that usually ends the stretch also fires on the days that it misses.
std::optional<Fix> end_on_more_days(Year& year, int index, const StepOverruns& found) {
  Rule ending = year.plan.rule(found.ended_by);
  if (!ending.starts.cron || !ending.starts.is_weekly() || ending.starts.origin.dialect == nullptr) return std::nullopt;
  for (const Overrun& overrun : found.overruns) {
    const WallTime due = ending.starts.zone.wall_at(overrun.range.start) + found.usual;
    (*ending.starts.cron)[cron::kWeekdays] |= bit(weekday_of(day_of(due)));
    // A rule that fires again inside the stretch needs an end each time.
    const Firings& starts = year.plan.rule(index).starts;
    for (Instant at = starts.next_after(overrun.due); at < std::min(overrun.range.end, overrun.due + kWeek);
         at = starts.next_after(at + kHour)) {
      (*ending.starts.cron)[cron::kWeekdays] |= bit(weekday_of(day_of(ending.starts.zone.wall_at(at) + found.usual)));
    }
  }
  if (!overruns_of_step(year, index, year.with(found.ended_by, ending, year.range, Detail::kSources)).overruns.empty())
    return std::nullopt;
  return Year::rewrite(ending.starts, cron::kWeekdays,
                       cat({"Let ", year.name(found.ended_by), " fire on that day too"}));
}

void check_step(Year& year, int index) {
  const auto& decided = year.decided_by(index);
  // Most rules have no stretch of even six hours, and need no closer look.
  if (std::none_of(decided.begin(), decided.end(),
                   [&](std::uint32_t i) { return year.segments[i].length() >= kDay / 4; }))
    return;
  const Rule& rule = year.plan.rule(index);
  const StepOverruns found = overruns_of_step(year, index, year.segments);
  const bool never_ends = found.overruns.size() == 1 && found.overruns.front().range.end == year.range.end;
  const Overrun* first = never_ends ? &found.overruns.front() : first_clear(found.overruns, rule);
  if (first == nullptr) return;
  const std::string end = never_ends
                              ? " with no end"
                              : cat({" until ", year.say(first->range.end), ": ", say_length(first->range.length())});
  year.report(index,
              {code::kStaysOn, rule.key,
               cat({year.name(index), " keeps ", year.at(first->range.start).level.min, " warm from ",
                    year.say(first->range.start), end, ", where other days last ", say_length(found.usual), "."}),
               first->due, hours_of(found.overruns), end_on_more_days(year, index, found)});
}

// The windows that run on past one of their own ends.
std::vector<Overrun> overruns_of_window(Year& year, const Rule& rule, const Firings& ends) {
  const Plan alone{.zone = year.plan.zone, .baseline = year.plan.baseline, .rules = {rule}};
  std::vector<Overrun> overruns;
  for (const Segment& open : timeline(alone, year.range, year.budget)) {
    if (open.level.source == kDefaultSource || open.length() <= kMinute) continue;
    const Instant due = ends.next_after(open.start);
    const int excess = open.level.min - alone.baseline.min;
    if (due < open.end && excess > 0) overruns.push_back({{open.start, open.end}, due, excess});
  }
  return overruns;
}

// The end fires only on the days on which it follows a start.
std::optional<Fix> end_on_fewer_days(Year& year, Rule rule, Firings ends) {
  if (!rule.starts.is_weekly() || !ends.cron || !ends.is_weekly()) return std::nullopt;
  const Zone steady;
  Bits weekdays = 0;
  for (Instant start = rule.starts.next_after(year.range.start, steady); start <= year.range.start + kWeek;) {
    const Instant end = ends.next_after(start, steady);
    weekdays |= bit(weekday_of(day_of(steady.wall_at(end))));
    start = rule.starts.next_after(end - kSecond, steady);
  }
  (*ends.cron)[cron::kWeekdays] = weekdays;
  rule.ends = ends;
  const std::vector<Overrun> left = overruns_of_window(year, rule, ends);
  if (first_clear(left, rule) != nullptr) return std::nullopt;
  return Year::rewrite(ends, cron::kWeekdays, "End only on the days that follow a start");
}

void check_window(Year& year, int index, const Firings& ends) {
  const Rule& rule = year.plan.rule(index);
  const std::vector<Overrun> overruns = overruns_of_window(year, rule, ends);
  const bool always_on = overruns.size() == 1 && overruns.front().range.length() == year.range.length();
  const Overrun* first = always_on ? &overruns.front() : first_clear(overruns, rule);
  if (first == nullptr) return;
  year.report(index, {code::kStaysOn, rule.key,
                      cat({year.name(index), " does not stop at its end on ", year.say(first->due),
                           ". It stays active ", always_on ? "all year" : cat({"until ", year.say(first->range.end)}),
                           ", because another end comes before its next start."}),
                      first->due, hours_of(overruns), end_on_fewer_days(year, rule, ends)});
}

}  // namespace

void find_staying_on(Year& year) {
  for (const int index : year.unexplained()) {
    if (year.is_useless(index)) continue;
    if (const auto& ends = year.plan.rule(index).ends) check_window(year, index, *ends);
    if (year.plan.mode == Mode::kSteps) check_step(year, index);
  }
}

void find_never_scaling_down(Year& year) {
  const Plan& plan = year.plan;
  const Level last = year.segments.back().level;
  const auto falls = [](const Segment& a, const Segment& b) { return b.level.min < a.level.min; };
  if (plan.mode != Mode::kSteps || last.source == kDefaultSource || last.min <= plan.baseline.min) return;
  if (std::adjacent_find(year.segments.begin(), year.segments.end(), falls) != year.segments.end()) return;
  for (int index = 0; index < plan.size(); ++index) {
    const Rule& rule = plan.rule(index);
    const int count = rule.count().value_or(rule.max.value_or(last.min));
    const bool expired = rule.expired(year.range.start);
    // A lower rule that is broken is the cause, and one that acts in a later year is the way down.
    if (count < last.min && !expired && (year.is_explained(index) || rule.starts.next_after(year.range.end) != kNever))
      return;
    // It has come down before.
    if (count > last.min && expired && plan.rule(last.source).expired(year.range.start)) return;
  }
  const auto reached = std::find_if(year.segments.begin(), year.segments.end(),
                                    [&](const Segment& s) { return s.level.min == last.min; });
  year.report(last.source, {code::kNeverScalesDown, plan.list_key,
                            cat({"No ", plan.noun, " ever lowers the count, so from ", year.say(reached->start),
                                 " it stays at ", last.min, " around the clock."}),
                            reached->start,
                            std::max(hours_in(year.segments, year.range).at_min -
                                         in_hours(year.range.length().count() * plan.baseline.min),
                                     0.0)});
}

}  // namespace warmplan
