#pragma once

#include <string>
#include <string_view>

#include "analysis/week.h"

namespace warmplan {

// The arguments of a public call, each as JSON text. Only `compare` has a second document.
struct Request {
  std::string_view call;
  std::string_view first;
  std::string_view second;
  std::string_view options;
  // Stands in for options.as_of, since the core has no clock.
  Instant now;
  // Where it is given, a preview leaves its grid here, and its `timeline` is null.
  HourGrid* grid = nullptr;
};

// The result, as JSON text. Bad input gives a result too.
std::string answer(const Request& request);

// Their names, one on each line.
std::string timezones();

}  // namespace warmplan
