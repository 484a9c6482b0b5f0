#pragma once

#include <string>

#include "cron/cron.h"

namespace warmplan::cron {

// "0 9 * * 1-5" is "At 09:00, Monday to Friday". It reads the sets, so it says what fires, not what was typed.
std::string describe(const Cron& cron);

// "Monday to Friday", "Saturday and Sunday"
std::string describe_weekdays(Bits weekdays);

}  // namespace warmplan::cron
