#include "json/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace warmplan::json {
namespace {

// Gives the parser its bytes and shows how far it has read, which its own interface tells only on a syntax error.
struct Cursor {
  using char_type = char;
  const char** at;
  const char* end;

  std::char_traits<char>::int_type get_character() const {
    return *at == end ? std::char_traits<char>::eof() : std::char_traits<char>::to_int_type(*(*at)++);
  }
};

const Value* repeated_member(const Value& object) {
  constexpr std::size_t kWorthAnIndex = 32;
  if (object.items().size() < kWorthAnIndex) {
    for (const Value& member : object.items()) {
      if (object.find(member.name()) != &member) return &member;
    }
    return nullptr;
  }
  const MemberIndex index(object);
  for (const Value& member : object.items()) {
    if (index.find(member.name()) != &member) return &member;
  }
  return nullptr;
}

}  // namespace

// Builds a Value from the parser's events. Each item is filled in where it will stay.
class Builder {
 public:
  explicit Builder(std::size_t most_depth) : most_depth_(most_depth) { open_.reserve(8); }

  bool null() { return add(Kind::kNull); }
  bool boolean(bool truth) { return add(Kind::kBoolean, truth ? 1 : 0); }
  bool number_integer(std::int64_t number) { return add(Kind::kNumber, static_cast<double>(number)); }
  bool number_unsigned(std::uint64_t number) { return add(Kind::kNumber, static_cast<double>(number)); }
  bool number_float(double number, const std::string& /*text*/) { return add(Kind::kNumber, number); }
  bool string(const std::string& text) {
    next_item(Kind::kText).text_ = text;
    return true;
  }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_array(std::size_t /*size*/) { return open(Kind::kArray); }
  bool start_object(std::size_t /*size*/) { return open(Kind::kObject); }
  bool key(const std::string& name) {
    open_.back()->items_.emplace_back().name_ = name;
    if (name.size() > kMostKeyBytes)
      too_large = cat({"A key has ", name.size(), " bytes. The limit is ", kMostKeyBytes, "."});
    return too_large.empty();
  }
  bool end_array() {
    open_.pop_back();
    return true;
  }
  bool end_object() {
    const Value* repeated = repeated_member(*open_.back());
    if (repeated == nullptr) return end_array();
    cause = cat({"the object that ends here has the key ", in_quotes(repeated->name()), " twice"});
    return false;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& error) {
    // Keep the cause, without the library's prefix or its copy of the input.
    const std::string_view what = error.what();
    const std::size_t dash = what.find(" - ");
    cause = dash == std::string_view::npos ? "the number is too large"
                                           : what.substr(dash + 3, what.find("; last read") - dash - 3);
    return false;
  }

  Value root;
  std::string cause;
  std::string too_large;

 private:
  Value& next_item(Kind kind) {
    if (!open_.empty() && open_.back()->is(Kind::kArray)) open_.back()->items_.emplace_back();
    Value& item = open_.empty() ? root : open_.back()->items_.back();
    item.kind_ = kind;
    return item;
  }
  bool add(Kind kind, double number = 0) {
    next_item(kind).number_ = number;
    return true;
  }
  bool open(Kind kind) {
    if (open_.size() == most_depth_) {
      too_large = cat({"It is nested deeper than ", kMostDepth, " levels."});
      return false;
    }
    open_.push_back(&next_item(kind));
    open_.back()->items_.reserve(4);
    return true;
  }

  std::size_t most_depth_;
  std::vector<Value*> open_;
};

namespace {

// The place of the last character read, or just past the end where the text ran out.
std::string say_place(std::string_view read, bool ran_out) {
  if (read.starts_with("\uFEFF")) read.remove_prefix(3);
  if (!ran_out && read.ends_with('\n')) return say_place(read.substr(0, read.size() - 1), true);
  const int column = utf16_length(read.substr(read.rfind('\n') + 1)) + (ran_out ? 1 : 0);
  return cat({"line ", std::count(read.begin(), read.end(), '\n') + 1, ", column ", std::max(column, 1)});
}

}  // namespace

std::optional<Value> parse(std::string_view text, Path path, Problems& problems, std::size_t extra_depth) {
  if (text.size() > (extra_depth == 0 ? kMostBytes : 2 * kMostBytes)) {
    problems.error(
        problems.key(path), code::kTooLarge,
        cat({"The text has ", text.size(), " bytes. The limit for a document is 1 MiB (", kMostBytes, ")."}));
    return std::nullopt;
  }
  const char* at = text.data();
  Builder builder(kMostDepth + extra_depth);
  // json::sax_parse would also link the readers of five binary formats.
  nlohmann::detail::parser<nlohmann::json, Cursor> parser(Cursor{&at, text.data() + text.size()}, nullptr, false);
  if (parser.sax_parse(&builder, true)) {
    if (at == text.data() + text.size()) return std::move(builder.root);
    builder.cause = "the text goes on after a NUL character";
  }
  if (!builder.too_large.empty()) {
    problems.error(problems.key(path), code::kTooLarge, builder.too_large);
  } else {
    const bool ran_out = builder.cause.starts_with("unexpected end");
    const std::string_view read = text.substr(0, static_cast<std::size_t>(at - text.data()));
    const int end = utf16_length(read);
    problems
        .error(problems.key(path), code::kInvalidJson,
               cat({"Not valid JSON at ", say_place(read, ran_out), ": ", builder.cause, "."}))
        .span = Span{ran_out ? end : std::max(end - 1, 0), end};
  }
  return std::nullopt;
}

std::string number_text(double number) {
  if (std::abs(number) < 1e15 && number == std::trunc(number)) return cat({static_cast<std::int64_t>(number)});
  std::array<char, 64> digits{};
  return {digits.data(), nlohmann::detail::to_chars(digits.data(), digits.data() + digits.size(), number)};
}

}  // namespace warmplan::json
