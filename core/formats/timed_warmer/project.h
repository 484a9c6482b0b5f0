#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/format.h"

namespace warmplan::timed_warmer {

inline constexpr std::size_t kMostRows = 10;
inline constexpr int kMostRowCount = 10;
inline constexpr int kMostScale = 1000;

// A count, and whether it comes from options.current and not from the change.
struct Setting : Count {
  bool stored = false;
};

struct Row {
  std::string key;
  std::optional<Firings> firings;
  Setting count;
};

struct Rows {
  json::Field field;
  bool stored = false;
  std::vector<Row> items{};
};

struct WarmScale {
  int applied;
  std::optional<Instant> applied_at;
};

// The project itself, or one environment's overrides. What is absent there has no value here.
struct Scope {
  std::string_view name;
  Rows rows;
  Setting min;
  Setting max;
  std::optional<bool> scale_to_zero{};
  Size size{};
  std::optional<WarmScale> warm_scale{};
  const json::Value* region = nullptr;
};

struct Project {
  Zone zone;
  json::Field trigger_type;
  bool is_cron_job = false;
  const json::Value* slug = nullptr;
  Scope own;
  std::vector<Scope> environments{};
};

// The document, laid over options.current where there is one.
Project read_project(const json::Field& document, const Context& context);
std::optional<WarmScale> read_warm_scale(const json::Field& field);

// The rules between fields.
void check_project(const Project& project);

}  // namespace warmplan::timed_warmer
