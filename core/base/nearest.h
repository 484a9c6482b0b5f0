#pragma once

#include <span>
#include <string_view>

namespace warmplan {

// Whether two names differ only in letter case and separators: "timeZone" and "time_zone".
bool look_alike(std::string_view a, std::string_view b);

// The edits between two names, letter case and separators aside. Starting alike ("mon", "MONDAY") counts as one.
int distance(std::string_view typed, std::string_view name);

// Whether they look alike, or are long and one letter apart: "scale_schedules" and "scale_schedule".
bool is_slip_for(std::string_view typed, std::string_view name);

// The name that `typed` is closest to.
std::string_view nearest(std::string_view typed, std::span<const std::string_view> names);

}  // namespace warmplan
