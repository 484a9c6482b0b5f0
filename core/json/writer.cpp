#include "json/writer.h"

#include "base/text.h"
#include "json/text.h"

namespace warmplan::json {

Writer::Writer() { out_.reserve(1280); }

Writer& Writer::open_object() {
  out_ += '{';
  return *this;
}

Writer& Writer::open_array() {
  out_ += '[';
  return *this;
}

Writer& Writer::close_object() { return close('}'); }
Writer& Writer::close_array() { return close(']'); }

Writer& Writer::close(char bracket) {
  if (out_.back() == ',') out_.pop_back();
  return literal({&bracket, 1});
}

Writer& Writer::key(std::string_view name) {
  plain_text(name).out_.back() = ':';
  return *this;
}

Writer& Writer::user_key(std::string_view name) {
  text(name).out_.back() = ':';
  return *this;
}

Writer& Writer::null() { return literal("null"); }
Writer& Writer::boolean(bool truth) { return literal(truth ? "true" : "false"); }

Writer& Writer::whole(std::int64_t number) {
  if (number >= 0 && number < 10) {
    out_ += static_cast<char>('0' + number);
  } else {
    append_whole(out_, number);
  }
  out_ += ',';
  return *this;
}

Writer& Writer::wholes(std::span<const int> numbers) {
  open_array();
  for (const int number : numbers) whole(number);
  return close_array();
}

Writer& Writer::number(std::optional<double> number) {
  if (!number) return null();
  append_number(out_, *number);
  out_ += ',';
  return *this;
}

Writer& Writer::text(std::string_view text) {
  out_ += '"';
  std::size_t written = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto c = static_cast<unsigned char>(text[at]);
    if (c >= ' ' && c != '"' && c != '\\') continue;
    constexpr std::string_view kHex = "0123456789abcdef";
    out_ += cat({text.substr(written, at - written), "\\u00", kHex.substr(c / 16, 1), kHex.substr(c % 16, 1)});
    written = at + 1;
  }
  out_ += text.substr(written);
  return literal("\"");
}

Writer& Writer::plain_text(std::string_view text) {
  out_ += '"';
  out_ += text;
  out_ += '"';
  out_ += ',';
  return *this;
}

Writer& Writer::literal(std::string_view json) {
  out_ += json;
  out_ += ',';
  return *this;
}

Writer& Writer::value(const Value& value) {
  switch (value.kind()) {
    case Kind::kBoolean:
      return boolean(value.number() != 0);
    case Kind::kNumber:
      return number(value.number());
    case Kind::kText:
      return text(value.text());
    case Kind::kArray:
      open_array();
      for (const Value& element : value.items()) this->value(element);
      return close_array();
    case Kind::kObject:
      open_object();
      for (const Value& member : value.items()) user_key(member.name()).value(member);
      return close_object();
    case Kind::kNull:
      break;
  }
  return null();
}

std::string Writer::finish() {
  out_.pop_back();
  return std::move(out_);
}

std::string to_text(const Value& value) { return Writer().value(value).finish(); }

}  // namespace warmplan::json
