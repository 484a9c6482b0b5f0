#include "support.h"
#include "time/zone_guess.h"

namespace warmplan {
namespace {

// Probes both sides of a jump.
void expect_jump(std::string_view name, std::string_view last_before, std::string_view first_after) {
  const Instant jump = instant(first_after);
  EXPECT_EQ(format_instant(jump - kSecond, zone(name)), last_before);
  EXPECT_EQ(format_instant(jump, zone(name)), first_after);
}

TEST(Zone, BerlinSkipsAnHour) {
  expect_jump("Europe/Berlin", "2027-03-28T01:59:59+01:00", "2027-03-28T03:00:00+02:00");
}
TEST(Zone, BerlinStillChangesIn2099) {
  expect_jump("Europe/Berlin", "2099-10-25T02:59:59+02:00", "2099-10-25T02:00:00+01:00");
}
TEST(Zone, LordHoweSkipsHalfAnHour) {
  expect_jump("Australia/Lord_Howe", "2027-10-03T01:59:59+10:30", "2027-10-03T02:30:00+11:00");
}
TEST(Zone, SantiagoSkipsMidnight) {
  expect_jump("America/Santiago", "2027-09-04T23:59:59-04:00", "2027-09-05T01:00:00-03:00");
}
TEST(Zone, CairoRepeatsTheLastHourOfADay) {
  expect_jump("Africa/Cairo", "2027-10-28T23:59:59+03:00", "2027-10-28T23:00:00+02:00");
}
TEST(Zone, TrollSkipsTwoHours) {
  expect_jump("Antarctica/Troll", "2027-03-28T00:59:59+00:00", "2027-03-28T03:00:00+02:00");
}
TEST(Zone, ApiaSkipsADay) { expect_jump("Pacific/Apia", "2011-12-29T23:59:59-10:00", "2011-12-31T00:00:00+14:00"); }
TEST(Zone, StJohnsChangedAtOneMinutePast) {
  expect_jump("America/St_Johns", "2010-11-07T00:00:59-02:30", "2010-11-06T23:01:00-03:30");
}

TEST(Zone, ASkippedTimeIsTheJump) {
  const Passes passes = zone("Europe/Berlin").passes(wall("2027-03-28T02:30"));
  EXPECT_TRUE(passes.skipped);
  EXPECT_EQ(format_utc(passes.first), "2027-03-28T01:00:00Z");
}

TEST(Zone, ARepeatedTimeHasTwoPasses) {
  const Passes passes = zone("Europe/Berlin").passes(wall("2027-10-31T02:30"));
  EXPECT_EQ(format_utc(passes.first), "2027-10-31T00:30:00Z");
  EXPECT_EQ(format_utc(passes.last), "2027-10-31T01:30:00Z");
}

TEST(Zone, NeverFallsBackToUtc) { EXPECT_FALSE(Zone::find("Europe/Berln")); }

TEST(Zone, GuessesTheNameThatWasMeant) {
  for (const char* typed : {"Europe/Berln", "Europe/Berlni", "Europ/Berlin", "Europe Berlin", "berlin", "CEST"})
    EXPECT_EQ(guess_zone_name(typed), "Europe/Berlin") << typed;
  EXPECT_EQ(guess_zone_name("america/new york"), "America/New_York");
  EXPECT_EQ(guess_zone_name("Tokyo"), "Asia/Tokyo");
  EXPECT_EQ(guess_zone_name("utc"), "UTC");
  EXPECT_EQ(guess_zone_name("PST"), "America/Los_Angeles");
  EXPECT_EQ(guess_zone_name("Asia/Mumbai"), "Asia/Kolkata");
}

TEST(Zone, GuessesAnOffsetWithItsSignReversed) {
  for (const char* typed : {"UTC+3", "GMT+3", "+03:00", "utc +0300"})
    EXPECT_EQ(guess_zone_name(typed), "Etc/GMT-3") << typed;
  EXPECT_EQ(guess_zone_name("UTC-10"), "Etc/GMT+10");
  EXPECT_EQ(guess_zone_name("+00:00"), "UTC");
}

TEST(Zone, MakesNoGuessThatCouldBeHoursWrong) {
  for (const char* typed :
       {"", "IST", "BST", "AEST", "UTC+5:30", "Etc/GMT+15", "America", "America/Atlanta", "US/Western"})
    EXPECT_EQ(guess_zone_name(typed), "") << typed;
}

}  // namespace
}  // namespace warmplan
