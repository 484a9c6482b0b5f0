#include "support.h"

namespace warmplan {
namespace {

TEST(Rfc3339, ReadsEverySpellingOfOneInstant) {
  for (const char* text : {"2027-01-20T09:00:00Z", "2027-01-20t09:00:00z", "2027-01-20 09:00:00Z",
                           "2027-01-20T09:00:00.999Z", "2027-01-20T14:45:00+05:45", "2027-01-19T23:00:00-10:00"}) {
    EXPECT_EQ(format_utc(instant(text)), "2027-01-20T09:00:00Z") << text;
  }
}

TEST(Rfc3339, RefusesWhatIsNotOne) {
  for (const char* text :
       {"", "2027-01-20", "2027-01-20T09:00:00", "2027-01-20T09:00Z", "2027-02-29T09:00:00Z", "2027-01-20T24:00:00Z",
        "2027-01-20T09:60:00Z", "2027-01-20T09:00:00.Z", "2027-01-20T09:00:00+0100", "2027-01-20T09:00:00+24:00"}) {
    EXPECT_FALSE(parse_instant(text)) << text;
  }
}

TEST(Rfc3339, WritesUtcWithAnOffset) {
  EXPECT_EQ(format_instant(instant("2027-01-20T09:00:00Z"), Zone()), "2027-01-20T09:00:00+00:00");
}

}  // namespace
}  // namespace warmplan
