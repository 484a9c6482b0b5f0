#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/cost.h"
#include "json/field.h"
#include "json/writer.h"
#include "plan/timeline.h"

namespace warmplan {

struct Outline;

enum class Billing : unsigned char { kPayAsYouGo, kFixed, kOff };

// A whole number, with the place that it came from.
struct Count {
  json::Field field;
  std::optional<int> value;
};

// The options that bear on what a document means, already checked.
struct Context {
  Instant as_of;
  std::optional<Zone> default_zone;
  std::optional<int> baseline_min;
  std::optional<int> baseline_max;
  Count deploy_min;
  Count deploy_max;
  bool git_preview;
  json::Field environment;
  json::Field scalable_target;
  json::Field current;
  json::Field resources;
  Size fallback_size;
  Billing billing;
  // False where the call only validates.
  bool needs_timeline;
  Budget* budget;
};

// What the document says is really applied.
struct Applied {
  std::optional<int> min;
  std::string source;
  std::optional<Instant> at;
  bool lagging = false;
};

// A valid document: its plan, and what results pass on without looking inside.
struct Reading {
  Plan plan;
  Size size{};
  std::string workload{};
  std::optional<Applied> applied{};
  // `active.settings`, or null.
  json::Value active_settings{};
  // Members for every result, or null.
  json::Value result_fields{};
  // A warning to give if the baseline shows in what a call looks at.
  std::optional<Problem> if_baseline_shows{};
};

// A platform. The first three members are required; a call that needs one of the others refuses where it is null.
// Each function reports problems through its fields, and its result counts only if there were no errors.
struct Format {
  std::string_view name;
  bool (*recognises)(const json::Value& document);
  Reading (*read)(const json::Field& document, const Context& context);

  // For `describe`.
  std::optional<Firings> (*read_cron)(const json::Field& text, const Zone& zone, Instant as_of) = nullptr;
  // These four stand in for `read`, and check the document themselves. `edited` is always the whole state.
  json::Value (*merge)(const json::Field& change, const Context& context) = nullptr;
  json::Value (*diff)(const json::Field& edited, const Context& context) = nullptr;
  void (*admit)(const json::Field& document, const json::Field& available, const Context& context,
                json::Writer& out) = nullptr;
  void (*reconcile)(const json::Field& document, const json::Field& observed, const Context& context,
                    json::Writer& out) = nullptr;
  // For a fix, where taking the rule out of the document would not remove it from the platform.
  bool (*remove_rule)(json::Value& document, std::string_view key, const Context& context) = nullptr;

  // For `convert`: documents that follow the outline, of which the closest valid one is taken.
  std::vector<json::Value> (*write)(const Outline& outline) = nullptr;
  bool needs_maximum = false;
};

std::span<const Format* const> all_formats();
const Format* recognise(const json::Value& document);

}  // namespace warmplan
