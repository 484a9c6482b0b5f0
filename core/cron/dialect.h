#pragma once

#include <string_view>

namespace warmplan::cron {

// When a day that matches just one of the two day fields fires.
enum class DayRule : unsigned char {
  kEitherWhenBothRestrict,  // a field does not restrict when an item is * or ? with no step, or step 1
  kEitherUnlessStar,        // only the field "*" does not restrict
  kOneIsQuestionMark,       // never: exactly one of them is ?
};

// What a firing does at a wall-clock time that a clock change skips or repeats.
enum class ClockRule : unsigned char {
  kFollowsTheWall,  // what holds is what the clock's reading calls for: at the jump, and twice
  kSkipsAndRepeats,
  kSkipsAndFiresOnce,
  kShiftsAndFiresOnce,  // later by the size of the jump
};

struct Dialect {
  std::string_view name;
  ClockRule clock;
  DayRule days = DayRule::kEitherWhenBothRestrict;
  int sunday = 0;
  int last_weekday = 7;
  // 0 where there is no year field.
  int first_year = 0;
  int last_year = 0;
  int most_characters = 1600;
  bool wrapped = false;  // cron(…)
  bool seconds = false;  // as the first of seven fields
  bool marks = false;    // L, W and #
  bool question_mark = false;
  bool ranges_wrap = false;
  bool sunday_ends_ranges = false;  // Mon-Sun is the whole week, and a range may not hold Sunday twice
  bool drops_empty_items = false;
  bool warns_of_nonportable = false;
};

inline constexpr Dialect kTimedWarmer{.name = "The timed warmer",
                                      .clock = ClockRule::kFollowsTheWall,
                                      .most_characters = 120,
                                      .question_mark = true,
                                      .warns_of_nonportable = true};

inline constexpr Dialect kKeda{.name = "KEDA",
                               .clock = ClockRule::kSkipsAndRepeats,
                               .last_weekday = 6,
                               .question_mark = true,
                               .drops_empty_items = true,
                               .warns_of_nonportable = true};

// Assumed for both AWS services, which do not publish it.
inline constexpr ClockRule kAwsClock = ClockRule::kSkipsAndFiresOnce;

inline constexpr Dialect kAwsApplication{.name = "Application Auto Scaling",
                                         .clock = kAwsClock,
                                         .days = DayRule::kOneIsQuestionMark,
                                         .sunday = 1,
                                         .first_year = 1970,
                                         .last_year = 2199,
                                         .wrapped = true,
                                         .seconds = true,
                                         .marks = true,
                                         .ranges_wrap = true};

inline constexpr Dialect kAwsEc2{
    .name = "EC2 Auto Scaling", .clock = kAwsClock, .most_characters = 255, .warns_of_nonportable = true};

inline constexpr Dialect kGce{.name = "Compute Engine",
                              .clock = ClockRule::kShiftsAndFiresOnce,
                              .days = DayRule::kEitherUnlessStar,
                              .first_year = 2000,
                              .last_year = 2036,
                              .sunday_ends_ranges = true};

}  // namespace warmplan::cron
