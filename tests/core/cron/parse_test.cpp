#include "cron/write.h"
#include "support.h"

namespace warmplan::cron {
namespace {

std::string mended(std::string_view text, const Dialect& dialect = kTimedWarmer) {
  const Parsed parsed = parse(text, dialect);
  return parsed.cron ? "accepted" : valid(parsed.note).suggestion;
}

std::string portable(std::string_view text) {
  const auto note = parse(text, kTimedWarmer).note;
  return note ? note->suggestion : "portable";
}

std::string as_unix(std::string_view text, const Dialect& dialect) {
  return valid(write(cron_of(text, dialect), kTimedWarmer));
}

TEST(CronParse, SuggestsAWholeValidExpression) {
  EXPECT_EQ(mended("@daily"), "0 0 * * *");
  EXPECT_EQ(mended("0 0 9 * * 1-5"), "0 9 * * 1-5");
  EXPECT_EQ(mended("CRON_TZ=UTC 0 9 * * *"), "0 9 * * *");
  EXPECT_EQ(mended("0 22-2 * * *"), "0 22-23,0-2 * * *");
  EXPECT_EQ(mended("0 22-4/2 * * *"), "0 22,0,2,4 * * *");
  EXPECT_EQ(mended("0 9 * * MON-SUN"), "0 9 * * 1-7");
  EXPECT_EQ(mended("0 9,,10 * * 1–5"), "0 9,10 * * 1-5");
  EXPECT_EQ(mended("*/0 9 * * Monday"), "* 9 * * MON");
  EXPECT_EQ(mended("0 9 L * *"), "");
}

TEST(CronParse, SuggestsNothingThatMeansAnotherTime) {
  EXPECT_EQ(mended("0 9 * * 1, 3"), "0 9 * * 1,3");
  EXPECT_EQ(mended("0 9 * * 1 - 5"), "0 9 * * 1-5");
  EXPECT_EQ(mended("cron(0 9, 18 ? * MON *)", kAwsApplication), "cron(0 9,18 ? * MON *)");
  EXPECT_EQ(mended("0 24 * * *"), "0 0 * * *");
  EXPECT_EQ(mended("0 24 * * 5"), "");
  EXPECT_EQ(mended("60 * * * *"), "0 * * * *");
  EXPECT_EQ(mended("60 9 * * *"), "");
}

TEST(CronParse, NamesTheMixUpsBetweenPlatforms) {
  EXPECT_EQ(mended("0 9 * * 1-5", kAwsApplication), "cron(0 9 ? * MON-FRI *)");
  EXPECT_EQ(mended("cron(0 16 * * MON-FRI *)", kAwsApplication), "cron(0 16 ? * MON-FRI *)");
  EXPECT_EQ(mended("cron(0 9 ? * 2-6 *)", kAwsEc2), "0 9 * * 1-5");
  EXPECT_EQ(mended("0 0 * * 7", kKeda), "0 0 * * 0");
  EXPECT_EQ(mended("0 0 * * 5-7", kKeda), "0 0 * * 5-6,0");
  EXPECT_EQ(mended("0 0 * * 0-7", kGce), "0 0 * * 0-6");
}

TEST(CronParse, MarksTheBadPartAsJavaScriptCounts) {
  const Note note = valid(parse("0\u00A025 * * *", kTimedWarmer).note);
  EXPECT_EQ(note.message, "The hour 25 is out of range: it must be from 0 to 23.");
  EXPECT_EQ(note.span.start, 2);
  EXPECT_EQ(note.span.end, 4);
}

TEST(CronParse, TellsOfEveryBadField) {
  const std::string message = valid(parse("61 25 * * *", kTimedWarmer).note).message;
  EXPECT_NE(message.find("minute 61"), std::string::npos);
  EXPECT_NE(message.find("hour 25"), std::string::npos);
}

TEST(CronParse, HoldsTheTimedWarmerTo120Characters) {
  const std::string longest = "0 9 * * *" + std::string(111, ' ');
  EXPECT_EQ(mended(longest), "accepted");
  EXPECT_EQ(mended(longest + " "), "");
}

TEST(CronParse, GivesTheSpellingThatAllEnginesReadAlike) {
  EXPECT_EQ(portable("0 0 */2 * 3"), "0 0 1-31/2 * 3");
  EXPECT_EQ(portable("5/20 * * * 1/2"), "5-59/20 * * * 1-6/2");
  EXPECT_EQ(portable("? 9 ? * ?"), "* 9 * * ?");
  EXPECT_EQ(portable("*/15 9 ? * 1"), "portable");
}

TEST(CronParse, ReadsEachDialectsWeekdays) {
  EXPECT_EQ(as_unix("cron(0 9 ? * 2 *)", kAwsApplication), "0 9 * * 1");
  EXPECT_EQ(as_unix("cron(0 22-1 ? * FRI-MON *)", kAwsApplication), "0 0,1,22,23 * * 0,1,5,6");
  EXPECT_EQ(as_unix("0 9 * * Sat-Sun", kGce), "0 9 * * 0,6");
  EXPECT_EQ(as_unix("0 9,,10 * * *", kKeda), "0 9,10 * * *");
}

TEST(CronParse, RewritesOneFieldAndKeepsTheRest) {
  EXPECT_EQ(with_field("00  6 * jan MON-FRI", kTimedWarmer, kWeekdays, bits_between(1, 6)), "00  6 * jan 1-6");
  EXPECT_EQ(with_field("cron(0 0 6 ? * 2-6 *)", kAwsApplication, kWeekdays, bits_between(1, 6)),
            "cron(0 0 6 ? * MON-SAT *)");
}

}  // namespace
}  // namespace warmplan::cron
