#include "protocol/json.hpp"

#include <gmock/gmock.h>

#include "common/text/unicode.hpp"
#include "protocol/fields.hpp"
#include "protocol/json_text.hpp"
#include "protocol/refusal.hpp"
#include "tests/common/property.hpp"

namespace ludus::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(ParseJson, NestingIsLimitedTo32Levels) {
  EXPECT_TRUE(parse_json(std::string(32, '[') + std::string(32, ']')).is_array());
  EXPECT_THAT([] { parse_json(std::string(33, '[') + std::string(33, ']')); },
              ThrowsMessage<Refusal>(HasSubstr("nested")));
}

TEST(ParseJson, BracketsInsideStringsAreNotNesting) {
  const std::string text = "\\\"" + std::string(100, '[');
  EXPECT_EQ(parse_json(to_text(text)), text);
}

TEST(ParseJson, EachFaultIsNamed) {
  EXPECT_THAT([] { parse_json(R"({"a":})"); }, ThrowsMessage<Refusal>(HasSubstr("at byte 6")));
  EXPECT_THAT([] { parse_json("\"\xC3\x28\""); }, ThrowsMessage<Refusal>(HasSubstr("UTF-8")));
  EXPECT_THAT([] { parse_json("1e999"); }, ThrowsMessage<Refusal>(HasSubstr("too large")));
  EXPECT_THAT([] { parse_json(std::string_view("{}\0x", 4)); }, ThrowsMessage<Refusal>(HasSubstr("at byte 3")));
}

TEST(ParseJson, AnyBytesAreParsedOrRefusedInValidText) {
  expect_property([](const std::string& bytes) {
    try {
      RC_ASSERT(is_valid_utf8(to_text(parse_json("[\"" + bytes + "\"]"))));
    } catch (const Refusal& refusal) {
      RC_ASSERT(is_valid_utf8(refusal.what()));
    }
  });
}

std::string text_by_library(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

TEST(ToText, WritesWhatTheLibraryDoes) {
  expect_property([](const std::string& bytes, int64_t number, uint64_t natural, bool flag) {
    const std::string text = "\"é\\" + std::to_string(number);
    const Json value = {{bytes, {bytes, text, number, natural, flag, nullptr, static_cast<double>(number) / 8}},
                        {text, {{"none", Json::object()}, {"empty", Json::array()}}}};
    RC_ASSERT(to_text(value) == text_by_library(value));
  });
  for (int byte = 0; byte < 256; ++byte) {
    const Json value = std::string(1, static_cast<char>(byte));
    EXPECT_EQ(to_text(value), text_by_library(value));
  }
}

TEST(ToText, FieldsThatAreWrittenStraightAsTextMakeAnObject) {
  std::string text = "{";
  append_fields(text, "name", std::string("a\",{"), "seat", std::optional<size_t>(2), "turn", std::optional<size_t>());
  append_fields(text, "list", JsonText{"[]"}, "on", false, "points", -20, "share", 0.5);
  append_fields(text, "words", std::vector<std::string>{"cat", "dog"});
  append_fields(text, "absent", Omittable<int>());
  EXPECT_EQ(
      text + '}',
      R"({"name":"a\",{","seat":2,"turn":null,"list":[],"on":false,"points":-20,"share":0.5,"words":["cat","dog"]})");
}

TEST(Fields, AnIntegerIsNeverRoundedOrWrapped) {
  for (const char* number : {"3.9", "4294967299", "18446744073709551615", "-3", "\"3\"", "true", "[3]"}) {
    const Json object = {{"length", parse_json(number)}};
    EXPECT_THAT([&] { Fields::of_options(object).integer("length", 3, 6); },
                ThrowsMessage<Refusal>("The option \"length\" must be a whole number from 3 to 6."))
        << number;
  }
}

TEST(Fields, NullCountsAsAbsent) {
  const Json object = {{"token", nullptr}};
  EXPECT_FALSE(Fields::of_request(object).text("token"));
  EXPECT_THAT([&] { Fields::of_request(object).required_text("token"); }, ThrowsMessage<Refusal>(HasSubstr("missing")));
}

}  // namespace
}  // namespace ludus::test
