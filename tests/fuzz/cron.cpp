#include "base/text.h"
#include "cron/describe.h"
#include "cron/parse.h"
#include "cron/write.h"
#include "property.h"

using namespace warmplan;
using namespace warmplan::cron;

void check(std::string_view input) {
  constexpr WallTime kStart{date::local_days{date::year{2027} / 3 / 27}};
  for (const Dialect* dialect : {&kTimedWarmer, &kKeda, &kAwsApplication, &kAwsEc2, &kGce}) {
    const Parsed parsed = parse(input, *dialect);
    require(parsed.cron || parsed.note, "a refusal says why");
    if (const auto& note = parsed.note) {
      require(0 <= note->span.start && note->span.start <= note->span.end && note->span.end <= utf16_length(input),
              "the span is in the text");
      require(note->suggestion.empty() || parse(note->suggestion, *dialect).cron, "a suggestion is valid");
    }
    if (!parsed.cron) continue;
    require(!describe(*parsed.cron).empty(), "a valid cron has words");
    const auto first = next(*parsed.cron, kStart);
    if (first) {
      require(*first >= kStart && previous(*parsed.cron, *first) == first, "the next firing is one");
      require(previous(*parsed.cron, *first - kSecond) < kStart, "no firing is passed over");
    }
    if (const auto text = write(*parsed.cron, *dialect)) {
      const auto again = parse(*text, *dialect);
      require(text->size() > 120 || (again.cron && !again.note && next(*again.cron, kStart) == first),
              "what we write is portable, and the same");
    }
  }
}
