#include <emscripten/bind.h>

#include <string>

#include "api/api.h"
#include "time/zone.h"

namespace {

std::string call(const std::string& name, const std::string& first, const std::string& second,
                 const std::string& options, double now_in_seconds) {
  const warmplan::Instant now{warmplan::Seconds{static_cast<std::int64_t>(now_in_seconds)}};
  return warmplan::answer({name, first, second, options, now});
}

std::string version() { return WARMPLAN_VERSION; }
std::string tzdata() { return std::string(warmplan::tzdata_version()); }

}  // namespace

EMSCRIPTEN_BINDINGS(warmplan) {
  emscripten::function("call", call);
  emscripten::function("version", version);
  emscripten::function("tzdata", tzdata);
  emscripten::function("timezones", warmplan::timezones);
}
