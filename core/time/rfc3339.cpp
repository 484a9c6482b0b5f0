#include "time/rfc3339.h"

#include <algorithm>

#include "base/text.h"

namespace warmplan {
namespace {

constexpr std::size_t kDateLength = 10;
constexpr std::size_t kDateTimeLength = 19;

// -1 unless the text has that many digits there.
int digits_at(std::string_view text, std::size_t at, std::size_t count) {
  if (at + count > text.size()) return -1;
  return static_cast<int>(parse_digits(text.substr(at, count)).value_or(-1));
}

std::optional<Seconds> parse_offset(std::string_view text) {
  if (text == "Z" || text == "z") return Seconds{0};
  if (text.size() != 6 || (text[0] != '+' && text[0] != '-')) return std::nullopt;
  const auto offset = parse_time_of_day(text.substr(1));
  if (!offset || *offset >= kDay) return std::nullopt;
  return text[0] == '-' ? -*offset : *offset;
}

}  // namespace

std::optional<WallDay> parse_date(std::string_view text) {
  if (text.size() != kDateLength || text[4] != '-' || text[7] != '-') return std::nullopt;
  const int year = digits_at(text, 0, 4);
  const int month = digits_at(text, 5, 2);
  const int day = digits_at(text, 8, 2);
  if (year < 0 || month < 0 || day < 0) return std::nullopt;
  const date::year_month_day civil = date::year{year} / month / day;
  if (!civil.ok()) return std::nullopt;
  return WallDay{civil};
}

std::optional<Seconds> parse_time_of_day(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon != 1 && colon != 2) return std::nullopt;
  const bool has_seconds = text.size() == colon + 6 && text[colon + 3] == ':';
  if (!has_seconds && text.size() != colon + 3) return std::nullopt;
  const int hour = digits_at(text, 0, colon);
  const int minute = digits_at(text, colon + 1, 2);
  const int second = has_seconds ? digits_at(text, colon + 4, 2) : 0;
  if (hour < 0 || minute < 0 || minute > 59 || second < 0 || second > 59) return std::nullopt;
  const Seconds time = hour * kHour + minute * kMinute + second * kSecond;
  if (time > kDay) return std::nullopt;
  return time;
}

std::optional<WallTime> parse_wall_time(std::string_view text) {
  if (text.size() <= kDateLength || (to_lower(text[kDateLength]) != 't' && text[kDateLength] != ' ')) {
    return std::nullopt;
  }
  const auto day = parse_date(text.substr(0, kDateLength));
  const auto time = parse_time_of_day(text.substr(kDateLength + 1));
  if (!day || !time || *time == kDay) return std::nullopt;
  return midnight(*day) + *time;
}

std::optional<Instant> parse_instant(std::string_view text) {
  if (text.size() <= kDateTimeLength) return std::nullopt;
  std::size_t offset_at = kDateTimeLength;
  if (text[offset_at] == '.') {
    offset_at = std::min(text.find_first_not_of("0123456789", offset_at + 1), text.size());
    if (offset_at == kDateTimeLength + 1) return std::nullopt;
  }
  const auto wall = parse_wall_time(text.substr(0, kDateTimeLength));
  const auto offset = parse_offset(text.substr(offset_at));
  if (!wall || !offset) return std::nullopt;
  return to_instant(*wall, *offset);
}

TimeText::TimeText(Instant instant, Seconds offset) {
  const WallTime wall = to_wall(instant, offset);
  const date::year_month_day civil{day_of(wall)};
  const auto second = static_cast<unsigned>(time_of_day(wall).count());
  const auto year = static_cast<unsigned>(static_cast<int>(civil.year()));
  const auto offset_minutes = static_cast<unsigned>(std::abs(whole_minutes(offset)));
  std::size_t at = 0;
  const auto put = [&](unsigned number, char after) {
    text_[at++] = static_cast<char>('0' + number / 10);
    text_[at++] = static_cast<char>('0' + number % 10);
    if (after != 0) text_[at++] = after;
  };
  put(year / 100, 0);
  put(year % 100, '-');
  put(static_cast<unsigned>(civil.month()), '-');
  put(static_cast<unsigned>(civil.day()), 'T');
  put(second / 3600, ':');
  put(second / 60 % 60, ':');
  put(second % 60, offset < Seconds{0} ? '-' : '+');
  put(offset_minutes / 60, ':');
  put(offset_minutes % 60, 0);
}

std::string format_instant(Instant instant, const Zone& zone) { return std::string(TimeText(instant, zone).view()); }

std::string format_utc(Instant instant) {
  return cat({TimeText(instant, Seconds{0}).view().substr(0, kDateTimeLength), "Z"});
}

std::string format_date(WallDay day) {
  return format_utc(to_instant(midnight(day), Seconds{0})).substr(0, kDateLength);
}

}  // namespace warmplan
