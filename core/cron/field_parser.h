#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cron/cron.h"
#include "cron/dialect.h"

namespace warmplan::cron {

// Something to say about a piece of the expression, and what to write in its place.
struct Remark {
  std::string_view piece;
  std::string message;
  std::optional<std::string> replacement{};
  // The replacement is a time in the next hour or day, so it is right only where every one of those fires.
  std::optional<Part> carries_into{};
};

struct Remarks {
  std::vector<Remark> errors;
  std::vector<Remark> nonportable;
};

// Reads one field into `cron`. Returns whether the field restricts, which matters for the two day fields.
bool parse_field(std::string_view text, Part part, const Dialect& dialect, Cron& cron, Remarks& remarks);

// "minute", "day of the month"
std::string_view part_name(Part part);

}  // namespace warmplan::cron
