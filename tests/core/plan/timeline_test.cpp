#include "plan/timeline.h"

#include <random>

#include "support.h"

namespace warmplan {
namespace {

Plan steps(const Zone& zone, const std::vector<std::pair<std::string, int>>& rows,
           const cron::Dialect& dialect = cron::kTimedWarmer) {
  Plan plan{.mode = Mode::kSteps, .zone = zone};
  for (const auto& [text, count] : rows) {
    plan.rules.push_back({.key = text,
                          .starts = {.cron = cron_of(text, dialect), .zone = zone, .clock = dialect.clock},
                          .min = count,
                          .rank = count});
  }
  return plan;
}

// A sweep replays busy days, and a look-up of one instant does not.
TEST(Timeline, ASweepAgreesWithLookingUpEachInstant) {
  const std::vector<std::string> crons{"*/7 * * * *",        "0,30 */2 * * 1-5", "15 2 * * *",
                                       "*/20 9-17 1-10 * 0", "0 0 28 * *",       "45 1-3 * * 6,0"};
  std::mt19937 random(1);  // NOLINT(cert-msc32-c, cert-msc51-cpp): seeded, so that a failure repeats
  for (const char* name : {"Europe/Berlin", "Australia/Lord_Howe", "America/Santiago", "UTC"}) {
    std::vector<std::pair<std::string, int>> rows(4);
    for (auto& row : rows) row = {crons[random() % crons.size()], static_cast<int>(random() % 5)};
    const Plan plan = steps(zone(name), rows);
    const Range range{instant("2027-03-20T05:00:00Z"), instant("2027-04-10T00:00:00Z")};
    Budget budget;
    for (const Segment& segment : timeline(plan, range, budget)) {
      ASSERT_EQ(level_at(plan, segment.start), segment.level) << name << " " << format_utc(segment.start);
      ASSERT_EQ(level_at(plan, segment.end - kSecond), segment.level) << name << " " << format_utc(segment.end);
    }
  }
}

TEST(Timeline, AChangeInEveryMinuteOfTheHorizonFits) {
  const Instant start = instant("2027-01-01T00:00:00Z");
  Budget budget;
  EXPECT_EQ(
      timeline(steps(Zone(), {{"*/2 * * * *", 1}, {"1-59/2 * * * *", 0}}), {start, start + kHorizon}, budget).size(),
      366U * 1440);
  EXPECT_FALSE(budget.spent());
}

TEST(Timeline, AChangeInEverySecondSpendsTheBudget) {
  const Instant start = instant("2027-01-01T00:00:00Z");
  Budget budget;
  timeline(steps(Zone(), {{"cron(0/2 * * * * ? *)", 1}, {"cron(1/2 * * * * ? *)", 0}}, cron::kAwsApplication),
           {start, start + kHorizon}, budget);
  EXPECT_TRUE(budget.spent());
}

}  // namespace
}  // namespace warmplan
