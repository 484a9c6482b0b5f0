#include <algorithm>
#include <array>

#include "base/text.h"
#include "formats/readers.h"
#include "formats/timed_warmer/project.h"

namespace warmplan::timed_warmer {
namespace {

using json::Field;
using json::Kind;

constexpr std::string_view kPlatformZone = "Europe/Istanbul";
constexpr std::array<std::string_view, 2> kRowKeys{"cron", "min_scale"};
constexpr std::array<std::string_view, 10> kProjectKeys{"scale_schedule", "timezone",    "min_scale", "max_scale",
                                                        "scale_to_zero",  "cpu",         "memory_mb", "gpus",
                                                        "trigger_type",   "environments"};

// A place in the merged document. It is not merged for real, so that each error keeps the key of its own side.
struct Merged {
  Field change;
  Field stored;

  bool is_stored() const { return !change.exists() && stored.exists(); }
  const Field& field() const { return is_stored() ? stored : change; }
  // A change that is not an object replaces all that was stored below it.
  bool keeps_stored() const { return stored.exists() && (!change.exists() || change.is(Kind::kObject)); }
  Merged operator[](std::string_view name) const {
    return {change[name], keeps_stored() ? stored[name] : stored.holding(nullptr)};
  }
};

Setting read_setting(const Merged& place, int least) {
  return {read_count(place.field(), least, kMostScale, json::Digits::kNumberOrText), place.is_stored()};
}

Rows read_rows(const Merged& place, const Zone& zone) {
  Rows rows{place.field(), place.is_stored()};
  if (!rows.field.array() || !check_length(rows.field, rows.field.value().items().size(), kMostRows, "rows"))
    return rows;
  rows.items.reserve(rows.field.value().items().size());
  for (const Field& row : rows.field.items()) {
    if (!row.not_null().object()) continue;
    row.check_keys(kRowKeys, json::Unknown::kWarn);
    rows.items.push_back(
        {row.key(),
         read_cron(row["cron"].required(), cron::kTimedWarmer, zone),
         {read_count(row["min_scale"].required(), 0, kMostRowCount, json::Digits::kNumberOrText), rows.stored}});
  }
  return rows;
}

// `holder` has the workload's own state; `settings` is the same object for the project, and `overrides` for an
// environment.
Scope read_scope(std::string_view name, const Merged& holder, const Merged& settings, const Zone& zone) {
  settings.change.check_keys(kProjectKeys, json::Unknown::kWarnOfLookAlikes);
  return {name,
          read_rows(settings["scale_schedule"], zone),
          read_setting(settings["min_scale"], 0),
          read_setting(settings["max_scale"], 1),
          settings["scale_to_zero"].field().boolean(),
          read_size(settings["cpu"].field(), settings["memory_mb"].field(), settings["gpus"].field()),
          read_warm_scale(holder["warm_scale"].field()),
          &holder["knative_region_id"].field().value()};
}

void read_environment(std::string_view name, const Merged& environment, Project& project) {
  if (!environment.field().object()) return;
  const Merged overrides = environment["overrides"];
  overrides.field().object();
  for (const std::string_view key : kProjectKeys) {
    const bool overridable = key != "timezone" && key != "trigger_type" && key != "environments";
    const Field& wrong_place = overridable ? environment.change : overrides.change;
    if (!wrong_place.value().has(key)) continue;
    wrong_place[key].warn(code::kUnknownField,
                          cat({key, overridable ? " is ignored here: it belongs under overrides."
                                                : " is ignored: an environment cannot override it."}));
  }
  project.environments.push_back(read_scope(name, environment, overrides, project.zone));
}

void read_environments(const Merged& environments, Project& project) {
  if (!environments.field().object()) return;
  const Field stored = environments.keeps_stored() ? environments.stored : environments.stored.holding(nullptr);
  const json::MemberIndex stored_by_name(stored.value());
  const json::MemberIndex changed_by_name(environments.change.value());
  const auto member = [](const Field& parent, const json::MemberIndex& index, std::string_view name) {
    return parent.holding(nullptr)[name].holding(index.find(name));
  };
  for (const Field& side : {environments.change, stored}) {
    if (!side.is(Kind::kObject)) continue;
    for (const json::Value& environment : side.value().items()) {
      const std::string& name = environment.name();
      const Merged place{member(environments.change, changed_by_name, name), member(stored, stored_by_name, name)};
      if (&place.field().value() == &environment) read_environment(name, place, project);
    }
  }
}

Zone read_project_zone(const Field& field, const Context& context) {
  if (field.present()) return read_zone(field).value_or(Zone());
  if (context.default_zone) return *context.default_zone;
  field.warn(code::kDefaultTimezone,
             cat({"No time zone is given, so the platform's default applies: ", kPlatformZone, "."}));
  return Zone::find(kPlatformZone).value_or(Zone());
}

}  // namespace

std::optional<WarmScale> read_warm_scale(const Field& field) {
  if (!field.object()) return std::nullopt;
  const auto applied = field["applied"].whole(0, kMostScale, json::Digits::kNumberOrText);
  const auto applied_at = read_instant(field["applied_at"]);
  if (!applied) return std::nullopt;
  return WarmScale{*applied, applied_at};
}

Project read_project(const Field& document, const Context& context) {
  const Merged merged{document, context.current};
  const Zone zone = read_project_zone(merged["timezone"].field(), context);
  const Field trigger_type = merged["trigger_type"].field();
  Project project{zone, trigger_type, equal_ignoring_case(trigger_type.text().value_or(""), "schedule"),
                  &merged["slug"].field().value(), read_scope({}, merged, merged, zone)};
  read_environments(merged["environments"], project);
  return project;
}

}  // namespace warmplan::timed_warmer
