#include <array>

#include "base/text.h"
#include "formats/aws/aws.h"
#include "formats/readers.h"
#include "time/rfc3339.h"

namespace warmplan::aws {
namespace {

using json::Field;

// The inside of "name(…)", in any letter case.
std::optional<std::string_view> argument_of(std::string_view text, std::string_view opening) {
  if (!equal_ignoring_case(text.substr(0, opening.size()), opening) || !text.ends_with(')')) return std::nullopt;
  return text.substr(opening.size(), text.size() - opening.size() - 1);
}

std::optional<Firings> read_at(const Field& field, std::string_view argument, const Zone& zone) {
  const auto wall = parse_wall_time(trim(argument));
  if (!wall) {
    field.error(
        code::kInvalidTime,
        cat({field.shown(), " is not at(yyyy-mm-ddThh:mm:ss). The time has no offset: Timezone gives its zone."}));
    return std::nullopt;
  }
  const Passes passes = zone.passes(*wall);
  if (!within_our_years(field, passes.first)) return std::nullopt;
  Firings firings{.zone = zone, .clock = cron::kAwsClock};
  if (!passes.skipped) firings.moments.push_back(passes.first);
  return firings;
}

std::optional<Firings> read_rate(const Field& field, std::string_view argument, const Zone& zone) {
  struct Unit {
    std::string_view plural;
    Seconds length;
  };
  constexpr std::array<Unit, 3> kUnits{{{"minutes", kMinute}, {"hours", kHour}, {"days", kDay}}};
  const auto words = split_words(argument);
  const std::int64_t count = words.size() == 2 ? parse_digits(words[0]).value_or(0) : 0;
  for (const Unit& unit : kUnits) {
    if (count < 1 || count > json::kMostCount) break;
    if (words[1] == unit.plural || words[1] == unit.plural.substr(0, unit.plural.size() - 1)) {
      return Firings{.zone = zone, .clock = cron::kAwsClock, .period = count * unit.length};
    }
  }
  field.error(code::kInvalidCron,
              cat({field.shown(), " is not rate(N unit), with a whole N of at least 1 and minutes, hours or days."}));
  return std::nullopt;
}

}  // namespace

std::optional<Firings> read_expression(const Field& field, const Zone& zone) {
  const std::string_view text = trim(field.value().text());
  for (const std::string_view opening : {"at(", "rate("}) {
    const auto argument = argument_of(text, opening);
    if (!argument) continue;
    if (field.refuse_if_unresolved()) return std::nullopt;
    if (text.starts_with(opening))
      return opening == "at(" ? read_at(field, *argument, zone) : read_rate(field, *argument, zone);
    field.error(code::kInvalidCron, cat({"The word before the bracket must be in lower case: ", opening, "…)."}))
        .suggestion = cat({opening, *argument, ")"});
    return std::nullopt;
  }
  return read_cron(field, cron::kAwsApplication, zone);
}

}  // namespace warmplan::aws
