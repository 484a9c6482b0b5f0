#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace warmplan::json {

enum class Kind : unsigned char { kNull, kBoolean, kNumber, kText, kArray, kObject };

// A JSON value that keeps its members in the user's order. nlohmann's ordered_json also does, but takes quadratic
// time to read an object.
class Value {
 public:
  Value() = default;
  explicit Value(Kind kind) : kind_(kind) {}
  Value(bool truth) : kind_(Kind::kBoolean), number_(truth ? 1 : 0) {}
  Value(double number) : kind_(Kind::kNumber), number_(number) {}
  Value(int number) : Value(static_cast<double>(number)) {}
  Value(std::string_view text);
  Value(const std::string& text) : Value(std::string_view(text)) {}
  Value(const char* text) : Value(std::string_view(text)) {}
  // Out of line, because they are used everywhere and the module must stay small.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  static Value array() { return Value(Kind::kArray); }
  static Value object() { return Value(Kind::kObject); }

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  double number() const { return number_; }
  const std::string& text() const { return text_; }
  // Its key, where it is a member of an object.
  const std::string& name() const { return name_; }
  // An array's elements, or an object's members.
  const std::vector<Value>& items() const { return items_; }
  std::vector<Value>& items() { return items_; }

  // Null where there is no such member, or this is no object.
  const Value* find(std::string_view name) const;
  Value* find(std::string_view name);
  bool has(std::string_view name) const { return find(name) != nullptr; }

  // These return *this, so that they chain. `set` replaces in place; `add` is for a name known to be new.
  Value& set(std::string_view name, Value value);
  Value& add(std::string_view name, Value value);
  Value& push(Value value);
  void erase(std::string_view name);

 private:
  friend class Builder;

  Kind kind_ = Kind::kNull;
  double number_ = 0;
  std::string text_;
  std::string name_;
  std::vector<Value> items_;
};

// An object's members by name, for walking two objects side by side in linear time.
class MemberIndex {
 public:
  explicit MemberIndex(const Value& object);
  const Value* find(std::string_view name) const;

 private:
  std::unordered_map<std::string_view, const Value*> members_;
};

// The order of an object's members does not count.
bool equal(const Value& a, const Value& b);

}  // namespace warmplan::json
