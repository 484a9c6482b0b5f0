#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cron/cron.h"
#include "cron/dialect.h"
#include "problem/problems.h"

namespace warmplan::cron {

// All that there is to say about an expression. `suggestion` is a whole valid one, or empty.
struct Note {
  std::string message;
  std::string suggestion;
  Span span;
};

// With a cron, the note says what other engines would read differently. Without one, it says what is wrong.
struct Parsed {
  std::optional<Cron> cron;
  std::optional<Note> note;
};

Parsed parse(std::string_view text, const Dialect& dialect);

// A valid expression with one field rewritten, and the rest as the user typed it.
std::string with_field(std::string_view text, const Dialect& dialect, Part part, Bits set);

}  // namespace warmplan::cron
