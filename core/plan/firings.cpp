#include "plan/firings.h"

#include <algorithm>

namespace warmplan {
namespace {

using cron::ClockRule;

// Longer than any clock change.
constexpr Seconds kLongestJump = 2 * kDay;

// Searches in wall-clock time, and maps to instants one stretch of constant offset at a time.
class CronSearch {
 public:
  CronSearch(const cron::Cron& cron, const Firings& firings, const Zone& zone)
      : cron_(cron), firings_(firings), zone_(zone) {}

  Instant first_from(Instant earliest) const {
    while (earliest < firings_.bounds.end) {
      const Stretch stretch = zone_.stretch_at(earliest);
      const Instant regular = next(std::max(earliest, first_regular(stretch)), stretch.offset);
      const Instant found = std::min(regular, first_skipped(stretch, earliest));
      if (found < stretch.range.end) return found;
      // Unless clocks are about to go back, nothing can fire much before what this offset gave.
      const bool far_from_change = stretch.range.end - earliest > kLongestJump;
      if (far_from_change && found == kNever) break;
      earliest = far_from_change ? std::max(stretch.range.end, found - kLongestJump) : stretch.range.end;
    }
    return kNever;
  }

  Instant last_until(Instant latest) const {
    while (latest >= firings_.bounds.start) {
      const Stretch stretch = zone_.stretch_at(latest);
      const Instant regular = previous(latest, stretch.offset);
      const Instant found =
          std::max(regular >= first_regular(stretch) ? regular : kAlways, last_skipped(stretch, latest));
      if (found != kAlways) return found;
      const bool far_from_change = latest - stretch.range.start > kLongestJump;
      if (far_from_change && regular == kAlways) break;
      latest = stretch.range.start - kSecond;
      if (far_from_change) latest = std::min(latest, regular + kLongestJump);
    }
    return kAlways;
  }

 private:
  Instant next(Instant earliest, Seconds offset) const {
    const auto wall = cron::next(cron_, to_wall(earliest, offset - firings_.delay));
    return wall ? to_instant(*wall, offset - firings_.delay) : kNever;
  }

  Instant previous(Instant latest, Seconds offset) const {
    const auto wall = cron::previous(cron_, to_wall(latest, offset - firings_.delay));
    return wall ? to_instant(*wall, offset - firings_.delay) : kAlways;
  }

  // Where a repeated time fires once, the second pass is silent.
  Instant first_regular(const Stretch& stretch) const {
    const bool once =
        firings_.clock == ClockRule::kSkipsAndFiresOnce || firings_.clock == ClockRule::kShiftsAndFiresOnce;
    return once && stretch.jump() < Seconds{0} ? stretch.range.start - stretch.jump() : stretch.range.start;
  }

  // Read with the old offset, the skipped times are the first jump() of the stretch.
  Instant first_skipped(const Stretch& stretch, Instant earliest) const {
    const Instant end = stretch.range.start + stretch.jump();
    const bool at_the_jump = firings_.follows_the_wall() && earliest == stretch.range.start;
    if (earliest >= end || (!at_the_jump && firings_.clock != ClockRule::kShiftsAndFiresOnce)) return kNever;
    const Instant found = next(earliest, stretch.offset_before);
    if (found >= end) return kNever;
    return at_the_jump ? earliest : found;
  }

  Instant last_skipped(const Stretch& stretch, Instant latest) const {
    if (stretch.jump() <= Seconds{0}) return kAlways;
    if (firings_.follows_the_wall())
      return first_skipped(stretch, stretch.range.start) == kNever ? kAlways : stretch.range.start;
    if (firings_.clock != ClockRule::kShiftsAndFiresOnce) return kAlways;
    const Instant found =
        previous(std::min(latest, stretch.range.start + stretch.jump() - kSecond), stretch.offset_before);
    return found >= stretch.range.start ? found : kAlways;
  }

  const cron::Cron& cron_;
  const Firings& firings_;
  const Zone& zone_;
};

}  // namespace

Firings weekly_firings(Bits weekdays, Seconds first, int count, const Zone& zone) {
  cron::Cron from_midnight;
  from_midnight[cron::kMinutes] = bit(0);
  from_midnight[cron::kHours] = bits_between(0, count - 1);
  from_midnight[cron::kWeekdays] = weekdays;
  return {.cron = from_midnight, .zone = zone, .delay = first};
}

Instant Firings::next_after(Instant instant, const Zone& clock_zone) const {
  const Instant earliest = std::max(instant + kSecond, bounds.start);
  Instant found = cron ? CronSearch(*cron, *this, clock_zone).first_from(earliest) : kNever;
  if (period > Seconds{0}) {
    found =
        std::min(found, earliest <= anchor ? anchor : anchor + ((earliest - kSecond - anchor) / period + 1) * period);
  }
  for (const Instant moment : moments) {
    if (moment >= earliest) found = std::min(found, moment);
  }
  return found < bounds.end ? found : kNever;
}

Instant Firings::last_until(Instant instant, const Zone& clock_zone) const {
  const Instant latest = std::min(instant, bounds.end - kSecond);
  Instant found = cron ? CronSearch(*cron, *this, clock_zone).last_until(latest) : kAlways;
  if (period > Seconds{0} && latest >= anchor) found = std::max(found, latest - (latest - anchor) % period);
  for (const Instant moment : moments) {
    if (moment <= latest) found = std::max(found, moment);
  }
  return found >= bounds.start ? found : kAlways;
}

}  // namespace warmplan
