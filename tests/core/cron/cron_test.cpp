#include "support.h"

namespace warmplan::cron {
namespace {

std::string shown(std::optional<WallTime> time) {
  return time ? format_utc(to_instant(*time, Seconds{0})).substr(0, 19) : "never";
}

std::string after(std::string_view text, std::string_view start) { return shown(next(cron_of(text), wall(start))); }
std::string before(std::string_view text, std::string_view start) {
  return shown(previous(cron_of(text), wall(start)));
}
std::string aws_after(std::string_view text, std::string_view start) {
  return shown(next(cron_of(text, kAwsApplication), wall(start)));
}

TEST(CronSearch, IncludesItsStart) {
  EXPECT_EQ(after("0 9 * * 1-5", "2027-01-15T09:00"), "2027-01-15T09:00:00");
  EXPECT_EQ(before("0 9 * * 1-5", "2027-01-15T09:00"), "2027-01-15T09:00:00");
}

TEST(CronSearch, PassesTheWeekend) {
  EXPECT_EQ(after("0 9 * * 1-5", "2027-01-15T09:01"), "2027-01-18T09:00:00");
  EXPECT_EQ(before("0 9 * * 1-5", "2027-01-18T08:59"), "2027-01-15T09:00:00");
}

TEST(CronSearch, HasNoLimitOfYears) {
  EXPECT_EQ(after("0 0 29 2 *", "2096-03-01T00:00"), "2104-02-29T00:00:00");
  EXPECT_EQ(before("0 0 29 2 *", "2000-01-01T00:00"), "1996-02-29T00:00:00");
}

TEST(CronSearch, KnowsADateThatNeverComes) {
  EXPECT_EQ(after("0 0 30 2 *", "2027-01-01T00:00"), "never");
  EXPECT_EQ(before("0 0 31 4,6 *", "2027-01-01T00:00"), "never");
  EXPECT_EQ(after("0 0 30 2 1", "2027-01-01T00:00"), "2027-02-01T00:00:00");
}

TEST(CronSearch, FindsDaysByTheMonthsShape) {
  EXPECT_EQ(aws_after("cron(0 0 L * ? *)", "2028-02-01T00:00"), "2028-02-29T00:00:00");
  EXPECT_EQ(aws_after("cron(0 0 LW * ? *)", "2027-01-01T00:00"), "2027-01-29T00:00:00");
  EXPECT_EQ(aws_after("cron(0 0 1W * ? *)", "2027-04-02T00:00"), "2027-05-03T00:00:00");
  EXPECT_EQ(aws_after("cron(0 0 ? * 6L *)", "2027-04-01T00:00"), "2027-04-30T00:00:00");
  EXPECT_EQ(aws_after("cron(0 0 ? * 2#5 *)", "2027-01-01T00:00"), "2027-03-29T00:00:00");
  EXPECT_EQ(aws_after("cron(30 0 0 1 1 ? 2031)", "2027-01-01T00:00"), "2031-01-01T00:00:30");
}

}  // namespace
}  // namespace warmplan::cron
