#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "time/time.h"

namespace warmplan {

// The time between two clock changes.
struct Stretch {
  Range range;
  Seconds offset;
  Seconds offset_before;

  // How far clocks went forward at its start.
  Seconds jump() const { return offset - offset_before; }
};

// Berlin, 2027-03-28 02:30 is skipped: both are 01:00Z, the jump. 2027-10-31 02:30 is at 00:30Z and again at 01:30Z.
struct Passes {
  Instant first;
  Instant last;
  bool skipped = false;
};

// A zone's offsets through time. Cheap to copy. The default is UTC.
class Zone {
 public:
  Zone() = default;
  // The exact IANA name or link. There is no fallback.
  static std::optional<Zone> find(std::string_view name);
  // A clock that never changes.
  static Zone fixed(Seconds offset);

  std::string_view name() const { return name_; }
  bool same_clock(const Zone& other) const;

  Stretch stretch_at(Instant instant) const;
  // The stretches that start inside `range`: one for each clock change.
  std::vector<Stretch> changes_in(Range range) const;
  WallTime wall_at(Instant instant) const { return to_wall(instant, stretch_at(instant).offset); }
  Passes passes(WallTime wall) const;

 private:
  std::string_view name_ = "UTC";
  std::span<const std::uint16_t> history_;
  Seconds fixed_offset_{0};
};

std::string_view tzdata_version();
std::span<const char* const> zone_names();

}  // namespace warmplan
