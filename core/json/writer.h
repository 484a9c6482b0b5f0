#pragma once

#include <optional>

#include <string>
#include <string_view>

#include "json/value.h"

namespace warmplan::json {

// Writes JSON text directly, since building a tree first would cost more than a small preview's arithmetic.
// out.open_object().key("now").whole(3).close_object() gives {"now":3}.
class Writer {
 public:
  Writer();

  Writer& open_object();
  Writer& close_object();
  Writer& open_array();
  Writer& close_array();

  // A name of ours, which needs no escaping.
  Writer& key(std::string_view name);
  Writer& user_key(std::string_view name);

  Writer& null();
  Writer& boolean(bool truth);
  Writer& whole(std::int64_t number);

  Writer& number(std::optional<double> number);
  Writer& text(std::string_view text);
  Writer& text_or_null(std::string_view text) { return text.empty() ? null() : this->text(text); }
  // Text of ours, which needs no escaping.
  Writer& plain_text(std::string_view text);
  Writer& literal(std::string_view json);
  Writer& value(const Value& value);

  std::size_t size() const { return size_; }
  void clear() { size_ = 0; }
  std::string finish();

 private:
  Writer& close(std::string_view bracket);
  void put(std::string_view before, std::string_view text, std::string_view after);

  // Every value is followed by a comma, which a closing bracket overwrites.
  std::string buffer_;
  std::size_t size_ = 0;
};

std::string to_text(const Value& value);

}  // namespace warmplan::json
