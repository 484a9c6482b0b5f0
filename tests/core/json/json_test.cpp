#include "json/edit.h"
#include "json/writer.h"
#include "support.h"

namespace warmplan::json {
namespace {

Problem refusal(std::string_view text) {
  Problems problems;
  parse(text, Path::kDocument, problems);
  return problems.errors().at(0);
}

std::string nested(std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); }

TEST(JsonText, KeepsOrderAndEscapesText) {
  EXPECT_EQ(to_text(json_of(R"({"b": [1.5, "a\"\n"], "a": null})")), R"({"b":[1.5,"a\u0022\u000a"],"a":null})");
}

TEST(JsonText, GivesTheLineAndColumnOfAFault) {
  EXPECT_TRUE(refusal("{\r\n  \"é\": 1,\r\n}").message.starts_with("Not valid JSON at line 3, column 1:"));
  EXPECT_TRUE(refusal("\uFEFF[1,").message.starts_with("Not valid JSON at line 1, column 4:"));
}

TEST(JsonText, RefusesARepeatedKey) {
  EXPECT_NE(refusal(R"({"a":1,"a":2})").message.find(R"("a" twice)"), std::string::npos);
}

TEST(JsonText, RefusesTextAfterANul) { EXPECT_STREQ(refusal(std::string("{}\0{}", 5)).code.name, "invalid_json"); }

TEST(JsonText, HoldsItsLimitsExactly) {
  EXPECT_EQ(to_text(json_of(nested(kMostDepth))), nested(kMostDepth));
  EXPECT_STREQ(refusal(nested(kMostDepth + 1)).code.name, "too_large");
  EXPECT_EQ(to_text(json_of("1" + std::string(kMostBytes - 1, ' '))), "1");
  EXPECT_STREQ(refusal("1" + std::string(kMostBytes, ' ')).code.name, "too_large");
}

TEST(JsonEdit, MergesAndDiffsPatches) {
  const Value before = json_of(R"({"a":1,"b":{"c":2,"d":3},"e":[1,2]})");
  const Value after = json_of(R"({"b":{"c":2,"f":4},"e":[1]})");
  const Value patch = merge_patch_between(before, after);
  EXPECT_EQ(to_text(patch), R"({"b":{"f":4,"d":null},"e":[1],"a":null})");
  EXPECT_EQ(to_text(merge_patch(before, patch)), to_text(after));
}

TEST(JsonEdit, FindsAKeyWhoseNamesHoldDots) {
  Value document = json_of(R"({"eu":{},"eu.west":{"rows":[1,2]}})");
  EXPECT_TRUE(remove_at(document, "eu.west.rows.0"));
  EXPECT_EQ(to_text(document), R"({"eu":{},"eu.west":{"rows":[2]}})");
}

}  // namespace
}  // namespace warmplan::json
