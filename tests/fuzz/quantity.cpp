#include <cmath>

#include "base/text.h"
#include "formats/readers.h"
#include "property.h"

using namespace warmplan;

void check(std::string_view input) {
  const auto quantity = parse_quantity(input);
  if (!quantity) return;
  require(std::isfinite(*quantity) && *quantity >= 0, "a quantity is a finite amount");
  require(parse_quantity(cat({" ", input, "\t"})) == quantity, "spacing does not count");
  if (const auto thousandths = parse_quantity(cat({input, "m"})))
    require(*thousandths == *quantity / 1000, "m is a thousandth");
}
