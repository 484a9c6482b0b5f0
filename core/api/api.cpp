#include "api/api.h"

#include <array>

#include "api/calls.h"
#include "base/text.h"

namespace warmplan {

std::string answer(const Request& request) {
  struct Entry {
    std::string_view name;
    void (*run)(Call&);
  };
  static constexpr std::array<Entry, 14> kCalls{{{"preview", calls::preview},
                                                 {"validate", calls::validate},
                                                 {"segments", calls::segments},
                                                 {"calendar", calls::calendar},
                                                 {"describe", calls::describe},
                                                 {"clock", calls::clock},
                                                 {"merge", calls::merge},
                                                 {"diff", calls::diff},
                                                 {"admit", calls::admit},
                                                 {"reconcile", calls::reconcile},
                                                 {"meter", calls::meter},
                                                 {"review", calls::review},
                                                 {"compare", calls::compare},
                                                 {"convert", calls::convert}}};
  Call call(request);
  for (const Entry& entry : kCalls) {
    if (entry.name != request.call) continue;
    entry.run(call);
    return call.finish();
  }
  call.problems.error("$", code::kUnsupported, cat({"There is no call named ", in_quotes(request.call), "."}));
  return call.finish();
}

std::string timezones() {
  std::string lines;
  for (const char* name : zone_names()) lines += cat({lines.empty() ? "" : "\n", name});
  return lines;
}

}  // namespace warmplan
