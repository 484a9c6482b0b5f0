#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <string>
#include <utility>

#include "api/api.h"
#include "time/zone.h"

// Text crosses as views of these buffers, for TextEncoder and TextDecoder. embind's own conversion of a std::string
// goes byte by byte in JavaScript, and takes as long as a small preview.
namespace {

using emscripten::typed_memory_view;
using emscripten::val;

std::string arguments;
std::string result;
warmplan::HourGrid grid;

val bytes_of(const std::string& text) {
  return val(typed_memory_view(text.size(), reinterpret_cast<const unsigned char*>(text.data())));
}

val room_for_arguments(std::size_t bytes) {
  if (arguments.size() < bytes) arguments.resize(bytes);
  return bytes_of(arguments);
}

// The arguments lie end to end, and each number is where one of them stops.
val call(std::size_t name_end, std::size_t first_end, std::size_t second_end, std::size_t options_end,
         double now_in_seconds) {
  std::size_t start = 0;
  const auto up_to = [&](std::size_t end) {
    return std::string_view(arguments).substr(0, end).substr(std::exchange(start, end));
  };
  const warmplan::Instant now{warmplan::Seconds{static_cast<std::int64_t>(now_in_seconds)}};
  result = warmplan::answer({up_to(name_end), up_to(first_end), up_to(second_end), up_to(options_end), now, &grid});
  return bytes_of(result);
}

val view_of_grid() { return val(typed_memory_view(grid.size(), grid.data())); }

std::string version() { return WARMPLAN_VERSION; }
std::string tzdata() { return std::string(warmplan::tzdata_version()); }

}  // namespace

EMSCRIPTEN_BINDINGS(warmplan) {
  emscripten::function("roomForArguments", room_for_arguments);
  emscripten::function("call", call);
  emscripten::function("grid", view_of_grid);
  emscripten::function("version", version);
  emscripten::function("tzdata", tzdata);
  emscripten::function("timezones", warmplan::timezones);
}
