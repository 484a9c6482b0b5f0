#include <nlohmann/json.hpp>

#include "api/api.h"
#include "property.h"

// Whole documents. The seeds decide the format: scripts/fuzz.sh runs this once for each.
namespace {

using nlohmann::json;

// Clocks change in Europe in the week that follows.
constexpr warmplan::Instant kNow{date::sys_days{date::year{2027} / 3 / 24}};

json ask(std::string_view call, std::string_view document, json options = json::object()) {
  options["default_timezone"] = "Europe/Berlin";
  const std::string text = warmplan::answer({call, document, document, options.dump(), kNow});
  json result = json::parse(text, nullptr, false);
  require(result.is_object() && result["ok"] == result["errors"].empty(), "a result is JSON, and ok means no errors");
  return result;
}

bool too_busy(json& result) {
  return result["errors"].contains("$") && result["errors"]["$"][0]["code"] == "too_large";
}

// False where the document is too busy for the year-long calls to stay quick under sanitizers.
bool check_timeline(std::string_view document) {
  json segments = ask("segments", document, {{"to", "2027-03-25T00:00:00Z"}});
  require(segments["ok"] || too_busy(segments), "a valid document has segments");
  json* last = nullptr;
  for (json& segment : segments["segments"]) {
    require(last == nullptr || (*last)["end"] == segment["start"], "segments are gapless");
    require(segment["start"] != segment["end"], "no segment is empty");
    require(segment["min"] >= 0 && (segment["max"].is_null() || segment["min"] <= segment["max"]),
            "min is at most max");
    last = &segment;
  }
  json preview = ask("preview", document);
  require(preview["ok"] || too_busy(preview), "a valid document previews");
  if (!preview["ok"] || last == nullptr) return false;
  require(preview["now"] == segments["segments"][0]["min"] && preview["now"] <= preview["peak"],
          "now is the first segment's count");
  return segments["segments"].size() < 20;
}

void check_review(std::string_view document) {
  json review = ask("review", document);
  require(review["ok"] || too_busy(review), "a valid document is reviewed");
  for (json& finding : review["findings"]) {
    require(finding["container_hours"] >= 0, "hours at stake are not negative");
    require(finding["fix"].is_null() || ask("validate", finding["fix"].dump())["ok"], "a fix is valid");
  }
}

}  // namespace

void check(std::string_view input) {
  if (!ask("validate", input)["ok"] || !check_timeline(input)) return;
  // One of the costly calls for each input keeps the search wide.
  switch (const std::size_t choice = input.size() % 8) {
    case 0:
    case 1:
      return check_review(input);
    case 2:
      return require(ask("compare", input).value("same", true), "a document is the same as itself");
    case 3:
      require(ask("calendar", input).contains("days"), "a valid document has a calendar");
      return require(ask("diff", input, {{"current", input}}).value("change", json::object()).empty(),
                     "no edit is no change");
    default: {
      const std::array targets{"timed-warmer", "baseten", "keda", "week"};
      json converted = ask("convert", input,
                           {{"target", targets.at(choice - 4)}, {"max", 100}, {"lead_minutes", input.size() % 3 * 10}});
      require(!converted["ok"] || ask("validate", converted["document"].dump())["ok"], "what convert writes is valid");
    }
  }
}
