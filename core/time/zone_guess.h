#pragma once

#include <string_view>

namespace warmplan {

// The zone that a text which names none was meant to name, or "" where a guess could be hours wrong.
// "europe/berlin", "Europe/Berln" and "Berlin" give "Europe/Berlin", "UTC+3" gives "Etc/GMT-3", and "IST" nothing.
std::string_view guess_zone_name(std::string_view typed);

}  // namespace warmplan
