#include "plan/firings.h"

#include "support.h"

namespace warmplan {
namespace {

using cron::ClockRule;

// The firings of 02:30 in Berlin on one day, found forwards and checked backwards.
std::string firings_on(const std::string& day, ClockRule clock) {
  const Firings firings{.cron = cron_of("30 2 * * *"), .zone = zone("Europe/Berlin"), .clock = clock};
  const Instant start = instant(day + "T00:00:00+02:00");
  std::string times;
  Instant last = firings.last_until(start);
  for (Instant at = firings.next_after(start); at < start + kDay; last = at, at = firings.next_after(at)) {
    EXPECT_EQ(firings.last_until(at), at);
    EXPECT_EQ(firings.last_until(at - kSecond), last);
    times += format_instant(at, firings.zone).substr(10);
  }
  return times;
}

TEST(Firings, ASkippedTimeFollowsItsDialect) {
  EXPECT_EQ(firings_on("2027-03-28", ClockRule::kFollowsTheWall), "T03:00:00+02:00");
  EXPECT_EQ(firings_on("2027-03-28", ClockRule::kSkipsAndRepeats), "");
  EXPECT_EQ(firings_on("2027-03-28", ClockRule::kSkipsAndFiresOnce), "");
  EXPECT_EQ(firings_on("2027-03-28", ClockRule::kShiftsAndFiresOnce), "T03:30:00+02:00");
}

TEST(Firings, ARepeatedTimeFollowsItsDialect) {
  EXPECT_EQ(firings_on("2027-10-31", ClockRule::kFollowsTheWall), "T02:30:00+02:00T02:30:00+01:00");
  EXPECT_EQ(firings_on("2027-10-31", ClockRule::kSkipsAndRepeats), "T02:30:00+02:00T02:30:00+01:00");
  EXPECT_EQ(firings_on("2027-10-31", ClockRule::kSkipsAndFiresOnce), "T02:30:00+02:00");
  EXPECT_EQ(firings_on("2027-10-31", ClockRule::kShiftsAndFiresOnce), "T02:30:00+02:00");
}

TEST(Firings, APeriodCountsFromItsAnchorWithinItsBounds) {
  const Instant anchor = instant("2027-01-01T00:00:30Z");
  const Firings firings{.period = kHour, .anchor = anchor, .bounds = {anchor, anchor + 2 * kHour}};
  EXPECT_EQ(firings.next_after(anchor - kDay), anchor);
  EXPECT_EQ(firings.next_after(anchor), anchor + kHour);
  EXPECT_EQ(firings.next_after(anchor + kHour), kNever);
  EXPECT_EQ(firings.last_until(anchor + kDay), anchor + kHour);
}

}  // namespace
}  // namespace warmplan
