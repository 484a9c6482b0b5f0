#pragma once

#include <gtest/gtest.h>

#include <stdexcept>

#include "cron/parse.h"
#include "json/text.h"
#include "time/rfc3339.h"

// Short ways to write values that a test knows to be valid.
namespace warmplan {

template <class Value>
Value valid(std::optional<Value> value) {
  if (!value) throw std::invalid_argument("the test's own input is not valid");
  return std::move(*value);
}

inline Instant instant(std::string_view text) { return valid(parse_instant(text)); }
inline WallTime wall(std::string_view text) { return valid(parse_wall_time(text)); }
inline Zone zone(std::string_view name) { return valid(Zone::find(name)); }

inline cron::Cron cron_of(std::string_view text, const cron::Dialect& dialect = cron::kTimedWarmer) {
  return valid(cron::parse(text, dialect).cron);
}

inline json::Value json_of(std::string_view text) {
  Problems problems;
  return valid(json::parse(text, Path::kDocument, problems));
}

}  // namespace warmplan
