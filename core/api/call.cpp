#include "api/call.h"

#include <algorithm>

#include "base/order.h"
#include "base/text.h"
#include "formats/readers.h"
#include "json/text.h"
#include "time/rfc3339.h"

namespace warmplan {
namespace {

using json::Field;

// Options hold a whole document up to two levels down: options.before.current.
constexpr std::size_t kOptionsDepth = 2;
// The most segments fit, unless their keys are very long.
constexpr std::size_t kMostResultBytes = std::size_t{128} << 20U;

void write_problem(const Problem& problem, json::Writer& out) {
  out.open_object().key("code").plain_text(problem.code.name).key("message").text(problem.message);
  if (problem.suggestion_is_literal) {
    out.key("suggestion").literal(problem.suggestion);
  } else if (!problem.suggestion.empty()) {
    out.key("suggestion").text(problem.suggestion);
  }
  if (!problem.related.empty()) out.key("related").text(problem.related);
  if (!problem.at.empty()) out.key("at").plain_text(problem.at);
  if (problem.span) out.key("span").open_array().whole(problem.span->start).whole(problem.span->end).close_array();
  out.close_object();
}

void write_problems(const std::vector<Problem>& problems, json::Writer& out) {
  if (problems.empty()) {
    out.literal("{}");
    return;
  }
  out.open_object();
  for (const auto& same_key :
       group_by(problems.size(), [&](std::size_t a, std::size_t b) { return problems[a].key < problems[b].key; })) {
    out.user_key(problems[same_key.front()].key).open_array();
    const Problem* last = nullptr;
    for (const std::size_t index : same_key) {
      // Both sides of a comparison read the shared options, and would each report their faults.
      const Problem& problem = problems[index];
      if (last == nullptr || last->message != problem.message || last->related != problem.related)
        write_problem(problem, out);
      last = &problem;
    }
    out.close_array();
  }
  out.close_object();
}

std::optional<WallDay> read_week(const Field& field) {
  const auto text = field.text();
  if (!text) return std::nullopt;
  const auto day = parse_date(*text);
  if (!day) field.error(code::kInvalidTime, cat({field.shown(), " is not a date such as 2027-03-28."}));
  return day && within_our_years(field, to_instant(midnight(*day), Seconds{0})) ? day : std::nullopt;
}

void refuse_unknown_format(const Field& document) {
  const json::Value* kind = document.value().find("kind");
  std::string message = cat({"A schedule is an object, not ", document.shown(), "."});
  if (document.is(json::Kind::kObject)) {
    message = cat({"This is ", kind != nullptr ? cat({"a ", in_quotes(kind->text()), ", "}) : "",
                   "not a schedule in a format that we know. ",
                   "Expected a timed warmer's scale_schedule, Baseten's autoscaling schedules, a KEDA ScaledObject, "
                   "AWS scheduled actions, a Compute Engine autoscalingPolicy or a drawn week."});
  }
  document.error(code::kUnknownFormat, std::move(message));
}

}  // namespace

Call::Call(const Request& request) : request(request), options_(parse_options()) {
  check_option_keys(options_);
  as_of_ = read_as_of(options_["as_of"], request.now);
  view_zone_ = read_zone(options_["view_timezone"], json::Spelling::kAnyCase);
  week_ = read_week(options_["week"]);
}

Field Call::parse_options() {
  const Path path = problems.member(Path::kDocument, "options");
  auto value = request.options.empty() ? std::nullopt : json::parse(request.options, path, problems, kOptionsDepth);
  return {value ? parsed_.emplace_back(std::make_unique<json::Value>(std::move(*value))).get() : nullptr, path,
          problems};
}

Field Call::parse(std::string_view text, Path path) {
  auto value = json::parse(text, path, problems);
  return {value ? parsed_.emplace_back(std::make_unique<json::Value>(std::move(*value))).get() : nullptr, path,
          problems};
}

Subject Call::subject_without_format(const Field& document, const Field& side_options) {
  const OptionSource source(options_, side_options);
  Field current = source["current"];
  if (current.is(json::Kind::kText)) current = parse(current.value().text(), current.path());
  if (!current.object()) current = current.holding(nullptr);
  return {document, source, read_context(source, current, as_of_, budget), read_prices(source["prices"]), nullptr};
}

Subject Call::subject(std::string_view text, std::string_view side) {
  const Field side_options = side.empty() ? options_.holding(nullptr) : options_[side];
  check_side_keys(side_options);
  const Field document = parse(text, side.empty() ? Path::kDocument : problems.member(Path::kDocument, side));
  Subject subject = subject_without_format(document, side_options);
  const Field named = subject.options["format"];
  const Format* format = read_format(named);
  // What a change means cannot be told without what it changes.
  const bool current_broken = subject.options["current"].present() && !subject.context.current.exists();
  if (!document.exists() || (named.present() && format == nullptr) || current_broken) return subject;

  const Format* own = format != nullptr ? format : recognise(document.value());
  if (format == nullptr) format = recognise(subject.context.current.value());
  if (format == nullptr) format = own;
  if (own != nullptr && own != format && !format->recognises(document.value())) {
    document
        .error(code::kUnknownFormat,
               cat({"The document is ", own->name, ", but options.current is ", format->name, "."}))
        .related = subject.context.current.key();
    return subject;
  }
  // Every key of a project is optional, so a stored one may have no mark, and neither need its change.
  if (format == nullptr && subject.context.current.exists()) format = all_formats().front();
  if (format == nullptr || !document.is(json::Kind::kObject)) {
    refuse_unknown_format(document);
    return subject;
  }
  format_ = subject.format = format;
  return subject;
}

std::optional<Reading> Call::read(const Subject& subject) {
  if (subject.format == nullptr) return std::nullopt;
  Reading reading = subject.format->read(subject.document, subject.context);
  if (!problems.ok()) return std::nullopt;
  reading.size = reading.size.over(subject.context.fallback_size);
  if (request.call != "compare") {
    for (const json::Value& field : reading.result_fields.items()) out().key(field.name()).value(field);
  }
  return reading;
}

void Call::note_baseline(const Reading& reading, std::span<const Segment> segments) {
  const auto& warning = reading.if_baseline_shows;
  if (warning && std::any_of(segments.begin(), segments.end(),
                             [](const Segment& s) { return s.level.source == kDefaultSource; })) {
    problems.warn(warning->key, warning->code, warning->message);
  }
}

json::Writer& Call::out() {
  if (out_.size() == 0) {
    out_.open_object()
        .key("ok")
        .boolean(problems.ok())
        .key("format")
        .text_or_null(format_ != nullptr ? format_->name : "");
    write_problems(problems.errors(), out_.key("errors"));
  }
  return out_;
}

bool Call::has_room() {
  if (out_.size() > kMostResultBytes) budget.spend_all();
  return !budget.spent();
}

std::string Call::finish() {
  if (budget.spent()) {
    problems.error("$", code::kTooLarge,
                   cat({"The schedule fires too often to work through. One call follows at most ", kMostSegments,
                        " changes and about 10 million firings. Ask for a shorter range."}));
  }
  if (!problems.ok()) out_.clear();
  write_problems(problems.warnings(), out().key("warnings"));
  return out_.close_object().finish();
}

void refuse_call(const Field& field, const Format& format, std::string_view call, bool (*supports)(const Format&)) {
  std::vector<std::string> names;
  for (const Format* other : all_formats()) {
    if (supports(*other)) names.emplace_back(other->name);
  }
  field.error(code::kUnsupported, cat({call, " works with ", listed(names), ", not with ", format.name, "."}));
}

}  // namespace warmplan
