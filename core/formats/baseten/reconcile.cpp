#include "base/nearest.h"
#include "formats/baseten/environment.h"

namespace warmplan::baseten {
namespace {

using json::Field;

constexpr std::array<std::string_view, 4> kObservedKeys{"status", "rolling_promotion", "migrating", "applied_state"};
constexpr std::array<std::string_view, 4> kReasonsToWait{"deploying", "loading_model", "rolling_promotion",
                                                         "migrating"};

// Each reason may come as the deployment's status, and the last two as flags of their own.
std::string_view reason_to_wait(const Field& observed) {
  const std::string_view status = observed["status"].text().value_or("");
  std::string_view first;
  for (const std::string_view reason : kReasonsToWait) {
    const bool holds = observed[reason].boolean().value_or(false) || look_alike(status, reason);
    if (holds && first.empty()) first = reason;
  }
  return first;
}

}  // namespace

Drift drift_of(const Environment& environment, const Plan& plan, const Field& applied_state, Instant at) {
  const int source = level_at(plan, at).source;
  const Schedule* schedule =
      source == kDefaultSource ? nullptr : &environment.schedules[static_cast<std::size_t>(source)];
  Drift drift{schedule,
              schedule != nullptr ? over(schedule->settings, environment.defaults) : environment.defaults,
              {},
              {},
              {}};
  if (applied_state.object()) {
    drift.applied_id = applied_state["schedule_id"].text();
    drift.applied = read_settings(applied_state[kDefaultsKey], Needs::kNothing);
  }
  // A schedule that has no id yet is not stored, so it cannot have been applied.
  if (schedule != nullptr ? !schedule->id || schedule->id != drift.applied_id : drift.applied_id.has_value()) {
    drift.differing.emplace_back("schedule_id");
  }
  for (std::size_t index = 0; index < kSettingKeys.size(); ++index) {
    if (drift.applied[index] && drift.applied[index] != drift.expected[index])
      drift.differing.push_back(kSettingKeys[index]);
  }
  return drift;
}

void reconcile(const Field& document, const Field& observed, const Context& context, json::Writer& out) {
  const Environment environment = read_environment(document, context);
  observed.check_keys(kObservedKeys, json::Unknown::kRefuse);
  const Field applied_state = observed["applied_state"];
  const Drift drift = drift_of(environment, to_plan(environment),
                               applied_state.exists() ? applied_state : environment.applied_state, context.as_of);
  const std::string_view reason = reason_to_wait(observed);

  const char* const unapplied = reason.empty() ? "due" : "waiting";
  out.key("state").plain_text(drift.differing.empty() ? "applied" : unapplied);
  out.key("waiting_for").text_or_null(drift.differing.empty() ? "" : reason);
  out.key("expected").open_object().key("schedule_id");
  out.text_or_null(drift.expected_schedule != nullptr ? drift.expected_schedule->id.value_or("") : "");
  out.key(kDefaultsKey).value(write_settings(drift.expected)).close_object().key("differing").open_array();
  for (const std::string_view key : drift.differing) out.plain_text(key);
  out.close_array().key("patches").literal("[]");
}

}  // namespace warmplan::baseten
