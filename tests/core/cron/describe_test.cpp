#include "cron/describe.h"

#include "support.h"

namespace warmplan::cron {
namespace {

std::string words(std::string_view text, const Dialect& dialect = kTimedWarmer) {
  return describe(cron_of(text, dialect));
}

TEST(CronDescribe, SaysTheTimes) {
  EXPECT_EQ(words("0 9 * * 1-5"), "At 09:00, Monday to Friday");
  EXPECT_EQ(words("0,30 9,17 * * 6,0"), "At 09:00, 09:30, 17:00 and 17:30, on Saturday and Sunday");
  EXPECT_EQ(words("* * * * *"), "Every minute");
  EXPECT_EQ(words("*/15 9-17 * * *"), "Every 15 minutes from 09:00 to 17:45, every day");
  EXPECT_EQ(words("5 */2 * * *"), "Every 2 hours from 00:05 to 22:05, every day");
}

TEST(CronDescribe, SaysWhatAnUnevenStepReallyDoes) {
  EXPECT_EQ(words("*/90 * * * *"), "Every hour");
  EXPECT_EQ(words("*/45 * * * *"), "At minutes 0 and 45 of every hour");
}

TEST(CronDescribe, IsRightAboutTheTwoDayFields) {
  EXPECT_EQ(words("0 9 1-7 * 1"), "At 09:00, on the 1st to 7th of every month, and also every Monday");
  EXPECT_EQ(words("0 9 1-31 * 1"), "At 09:00, every day");
  EXPECT_EQ(words("0 0 31 4 *"), "At 00:00, on the 31st of April (a date that never comes)");
  EXPECT_EQ(words("cron(0 9 ? * 2#1 2027)", kAwsApplication), "At 09:00, on the 1st Monday of every month, in 2027");
}

}  // namespace
}  // namespace warmplan::cron
