#include "json/value.h"

#include <algorithm>
#include <utility>

namespace warmplan::json {

Value::Value(std::string_view text) : kind_(Kind::kText), text_(text) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

const Value* Value::find(std::string_view name) const {
  if (kind_ != Kind::kObject) return nullptr;
  for (const Value& member : items_) {
    if (member.name_ == name) return &member;
  }
  return nullptr;
}

Value* Value::find(std::string_view name) {
  const Value* found = std::as_const(*this).find(name);
  return found == nullptr ? nullptr : &items_[static_cast<std::size_t>(found - items_.data())];
}

Value& Value::set(std::string_view name, Value value) {
  Value* existing = find(name);
  if (existing == nullptr) return add(name, std::move(value));
  value.name_ = name;
  *existing = std::move(value);
  return *this;
}

Value& Value::add(std::string_view name, Value value) {
  value.name_ = name;
  return push(std::move(value));
}

Value& Value::push(Value value) {
  if (items_.empty()) items_.reserve(4);
  items_.push_back(std::move(value));
  return *this;
}

void Value::erase(std::string_view name) {
  if (const Value* found = find(name)) items_.erase(items_.begin() + (found - items_.data()));
}

MemberIndex::MemberIndex(const Value& object) {
  if (!object.is(Kind::kObject)) return;
  for (const Value& member : object.items()) members_.emplace(member.name(), &member);
}

const Value* MemberIndex::find(std::string_view name) const {
  const auto found = members_.find(name);
  return found == members_.end() ? nullptr : found->second;
}

bool equal(const Value& a, const Value& b) {
  if (a.kind() != b.kind() || a.number() != b.number() || a.text() != b.text()) return false;
  if (a.items().size() != b.items().size()) return false;
  if (!a.is(Kind::kObject)) return std::equal(a.items().begin(), a.items().end(), b.items().begin(), equal);
  const MemberIndex others(b);
  return std::all_of(a.items().begin(), a.items().end(), [&](const Value& member) {
    const Value* other = others.find(member.name());
    return other != nullptr && equal(member, *other);
  });
}

}  // namespace warmplan::json
