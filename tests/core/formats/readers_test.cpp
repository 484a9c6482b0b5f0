#include "formats/readers.h"

#include "support.h"

namespace warmplan {
namespace {

TEST(Quantity, ReadsKubernetesSpellings) {
  EXPECT_EQ(parse_quantity("250m"), 0.25);
  EXPECT_EQ(parse_quantity("0.5"), 0.5);
  EXPECT_EQ(parse_quantity(".5"), 0.5);
  EXPECT_EQ(parse_quantity(" 2 "), 2);
  EXPECT_EQ(parse_quantity("1500000u"), 1.5);
  EXPECT_EQ(parse_quantity("1Ki"), 1024);
  EXPECT_EQ(parse_quantity("25e-2"), 0.25);
}

TEST(Quantity, RefusesTheRest) {
  for (const char* text : {"", ".", "m", "-1", "1,5", "1.2.3", "250 m", "2 cores", "1e", "1e999"})
    EXPECT_FALSE(parse_quantity(text)) << text;
}

}  // namespace
}  // namespace warmplan
