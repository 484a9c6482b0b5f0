#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The shape of zone_table.cpp, which scripts/refresh-zones.sh writes.
namespace warmplan::zone_table {

// An offset, and how long it lasts. A history's first one counts from 1999-01-01T00:00Z, and its last never ends.
struct Period {
  std::int32_t minutes;
  std::int32_t offset_minutes;
};

// A zone's history is `count` entries of kHistories from `first`, each an index into kPeriods.
struct Entry {
  std::uint16_t first;
  std::uint16_t count;
};

extern const std::string_view kVersion;
// In byte order, and in step with kEntries.
extern const std::span<const char* const> kNames;
extern const std::span<const Entry> kEntries;
extern const std::span<const std::uint16_t> kHistories;
extern const std::span<const Period> kPeriods;

}  // namespace warmplan::zone_table
