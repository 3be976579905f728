#include "protocol/json.hpp"

#include <gmock/gmock.h>

#include "common/text/unicode.hpp"
#include "protocol/fields.hpp"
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
