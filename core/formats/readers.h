#pragma once

#include <optional>

#include "formats/format.h"

// Readers of the values that several formats share. As with json::Field, an absent field gives nothing, silently.
namespace warmplan {

// Platforms match a zone's letter case exactly; our own options need not.
std::optional<Zone> read_zone(const json::Field& field, json::Spelling spelling = json::Spelling::kExact);

// RFC 3339 with an offset, from 2000 through 2099.
std::optional<Instant> read_instant(const json::Field& field);
// Reports an instant outside those years.
std::optional<Instant> within_our_years(const json::Field& field, Instant instant);

std::optional<Firings> read_cron(const json::Field& field, const cron::Dialect& dialect, const Zone& zone);

template <const cron::Dialect& kDialect>
std::optional<Firings> read_cron_as(const json::Field& field, const Zone& zone, Instant /*as_of*/) {
  return read_cron(field, kDialect, zone);
}

// A list of MONDAY … SUNDAY, with at least one.
std::optional<Bits> read_weekdays(const json::Field& field, json::Spelling spelling);
json::Value write_weekdays(Bits weekdays);

// A Kubernetes quantity: "250m" is 0.25.
std::optional<double> parse_quantity(std::string_view text);
// The members cpu, memory_mb and gpus.
Size read_size(const json::Field& cpu, const json::Field& memory_mb, const json::Field& gpus);
inline Size read_size(const json::Field& holder) {
  return read_size(holder["cpu"], holder["memory_mb"], holder["gpus"]);
}

Count read_count(const json::Field& field, int least, int most = json::kMostCount,
                 json::Digits digits = json::Digits::kNumberOnly);

// Reports `min_above_max` on the minimum, or on the maximum where that is the one at fault.
void check_pair(const Count& min, const Count& max, bool blame_max = false);

// Reports `too_many`. Returns whether the items are still few enough to be worth reading.
bool check_length(const json::Field& list, std::size_t count, std::size_t most, std::string_view noun);

// Where a bound is not in the document, or is left to a template: options.baseline's, or else 0 with a warning for
// later.
Level read_baseline(const json::Field& min_field, const json::Field& max_field, const Context& context,
                    Reading& reading);

}  // namespace warmplan
