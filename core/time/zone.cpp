#include "time/zone.h"

#include <algorithm>

#include "time/zone_table.h"

namespace warmplan {
namespace {

constexpr Instant kTableStart{date::sys_days{date::year{1999} / 1 / 1}};

}  // namespace

std::optional<Zone> Zone::find(std::string_view name) {
  const auto names = zone_table::kNames;
  const auto found = std::lower_bound(names.begin(), names.end(), name);
  if (found == names.end() || *found != name) return std::nullopt;
  const zone_table::Entry entry = zone_table::kEntries[static_cast<std::size_t>(found - names.begin())];
  Zone zone;
  zone.name_ = *found;
  zone.history_ = zone_table::kHistories.subspan(entry.first, entry.count);
  return zone;
}

Zone Zone::fixed(Seconds offset) {
  Zone zone;
  zone.fixed_offset_ = offset;
  return zone;
}

bool Zone::same_clock(const Zone& other) const {
  return history_.data() == other.history_.data() && history_.size() == other.history_.size() &&
         fixed_offset_ == other.fixed_offset_;
}

Stretch Zone::stretch_at(Instant instant) const {
  if (history_.empty()) return {{kAlways, kNever}, fixed_offset_, fixed_offset_};
  const auto period = [&](std::size_t index) { return zone_table::kPeriods[history_[index]]; };
  const std::int64_t minute = (instant - kTableStart) / kMinute;
  const std::size_t last = history_.size() - 1;
  std::size_t index = 0;
  std::int64_t start = 0;
  while (index < last && start + period(index).minutes <= minute) start += period(index++).minutes;
  return {{index == 0 ? kAlways : kTableStart + start * kMinute,
           index == last ? kNever : kTableStart + (start + period(index).minutes) * kMinute},
          period(index).offset_minutes * kMinute,
          period(index == 0 ? 0 : index - 1).offset_minutes * kMinute};
}

std::vector<Stretch> Zone::changes_in(Range range) const {
  std::vector<Stretch> changes;
  for (Instant at = stretch_at(range.start - kSecond).range.end; at < range.end; at = changes.back().range.end) {
    changes.push_back(stretch_at(at));
  }
  return changes;
}

Passes Zone::passes(WallTime wall) const {
  // No offset reaches a day, so this stretch is not after the answer.
  Stretch stretch = stretch_at(to_instant(wall, kDay));
  while (to_instant(wall, stretch.offset) >= stretch.range.end) stretch = stretch_at(stretch.range.end);
  const Instant first = to_instant(wall, stretch.offset);
  if (first < stretch.range.start) return {stretch.range.start, stretch.range.start, true};
  if (stretch.range.end - first > kDay) return {first, first};
  const Instant again = to_instant(wall, stretch_at(stretch.range.end).offset);
  return {first, again >= stretch.range.end ? again : first};
}

std::string_view tzdata_version() { return zone_table::kVersion; }

std::span<const char* const> zone_names() { return zone_table::kNames; }

}  // namespace warmplan
