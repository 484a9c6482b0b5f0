#include "analysis/review/year.h"
#include "base/text.h"

namespace warmplan {

void find_expired(Year& year) {
  const Instant now = year.range.start;
  for (int index = 0; index < year.plan.size(); ++index) {
    const Rule& rule = year.plan.rule(index);
    // A step that ran long ago may still be what holds.
    if (!rule.expired(now) || (rule.enabled && !year.is_useless(index))) continue;
    const Instant last = rule.starts.last_until(now);
    const std::string when = last == kAlways ? " has no run left" : cat({" ended on ", year.say(last + rule.length)});
    year.report(index, {code::kExpired, rule.key, cat({year.name(index), when, ", and can be removed."}),
                        last == kAlways ? kNever : last + rule.length, 0, year.removal(index)});
  }
}

void find_no_effect(Year& year) {
  // Where nothing ever changes and a finding says why, the idle rules are its symptoms.
  const auto changes = [&](const Segment& segment) { return !segment.level.same_counts(year.segments.front().level); };
  const bool has_cause = std::any_of(year.findings.begin(), year.findings.end(), [](const Finding& finding) {
    return std::string_view(finding.code.name) != code::kExpired.name;
  });
  if (has_cause && std::none_of(year.segments.begin(), year.segments.end(), changes)) return;
  for (const int index : year.unexplained()) {
    if (!year.is_useless(index)) continue;
    const Rule& rule = year.plan.rule(index);
    const Instant first = rule.starts.next_after(year.range.start);
    const std::string when =
        first == kNever
            ? ""
            : cat({" When it next runs, on ", year.say(first), ", the other settings already give the same result."});
    year.report(index,
                {code::kNoEffect, rule.key, cat({year.name(index), " changes nothing in the next 366 days.", when}),
                 first, 0, year.removal(index)});
  }
}

}  // namespace warmplan
