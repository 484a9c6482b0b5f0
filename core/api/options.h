#pragma once

#include <optional>

#include "formats/format.h"

namespace warmplan {

// The options object, or one side of a comparison laid over it.
class OptionSource {
 public:
  OptionSource(const json::Field& shared, const json::Field& own) : shared_(shared), own_(own) {}
  json::Field operator[](std::string_view name) const { return (own_.value().has(name) ? own_ : shared_)[name]; }

 private:
  json::Field shared_;
  json::Field own_;
};

// A call accepts the options of every call, so that one object can serve them all. Any other key is an error.
void check_option_keys(const json::Field& options);
void check_side_keys(const json::Field& side);

// Floored to the minute.
Instant read_as_of(const json::Field& field, Instant now);

// `from` and `to`, at most 366 days apart.
Range read_range(const json::Field& options, Instant as_of);

const Format* read_format(const json::Field& field);
Prices read_prices(const json::Field& field);
// `current` is already parsed, where it came as text.
Context read_context(const OptionSource& options, const json::Field& current, Instant as_of, Budget& budget);

// Reports a rate that has no size to price, and warns of a resource in use that has no rate.
void check_prices(const OptionSource& options, const Prices& prices, const Size& size);

}  // namespace warmplan
