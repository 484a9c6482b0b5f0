#include "property.h"
#include "time/rfc3339.h"

using namespace warmplan;

void check(std::string_view input) {
  const std::string_view name =
      zone_names()[input.empty() ? 0 : std::hash<std::string_view>()(input) % zone_names().size()];
  const Zone zone = Zone::find(name).value_or(Zone());
  require(zone.name() == name, "every listed zone is found");
  if (const auto instant = parse_instant(input); instant && Range{kFirstInstant, kEndOfInstants}.contains(*instant)) {
    require(parse_instant(format_instant(*instant, zone)) == instant, "an instant reads back the same");
    const Passes passes = zone.passes(zone.wall_at(*instant));
    require(!passes.skipped && (passes.first == *instant || passes.last == *instant),
            "an instant is a pass of its own reading");
  }
  if (const auto wall = parse_wall_time(input)) {
    const Passes passes = zone.passes(*wall);
    require(passes.skipped ? zone.wall_at(passes.first) > *wall : zone.wall_at(passes.last) == *wall,
            "a pass reads as its time");
  }
  if (const auto day = parse_date(input)) require(format_date(*day) == input, "a date reads back the same");
  if (const auto time = parse_time_of_day(input)) require(*time >= Seconds{0} && *time <= kDay, "a time is in the day");
}
