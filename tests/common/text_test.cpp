#include <gmock/gmock.h>

#include "common/text/ascii.hpp"
#include "common/text/name.hpp"
#include "common/text/qr_picture.hpp"
#include "common/text/unicode.hpp"
#include "tests/common/property.hpp"

namespace ludus::test {
namespace {

TEST(Name, AnyScriptIsWelcome) {
  for (const char* name :
       {"Livia", "Zoë O'Neill", "李小龙", "مريم", "Ἀθηνᾶ", "प्रिया", "علی\u200Cرضا", "🐉", "<b>=1+1</b>"}) {
    EXPECT_EQ(check_name(name).name, name);
  }
}

TEST(Name, SpacesAreTidiedAndAccentsComposed) { EXPECT_EQ(check_name("  Zoe\u0308 \u00A0 B\u3000").name, "Zoë B"); }

TEST(Name, TheLimitIs24CharactersNotBytes) {
  EXPECT_EQ(check_name(to_utf8(std::u32string(24, U'龙'))).problem, "");
  EXPECT_THAT(check_name(std::string(25, 'a')).problem, testing::HasSubstr("24"));
}

TEST(Name, ControlAndDirectionCharactersAreRefused) {
  for (const char32_t character : {0x0, 0x9, 0xA, 0x1B, 0x7F, 0x9B, 0x61C, 0x200E, 0x200F, 0x2028, 0x202E, 0x2066}) {
    EXPECT_THAT(check_name(to_utf8(std::u32string{U'a', character, U'b'})).problem, testing::HasSubstr("control"));
  }
}

TEST(Name, AnInvisibleNameIsRefused) {
  for (const char* name : {"", "   ", "\u200B", "\u3164", "\u2800", "\u0301", "\u00AD\uFE0F"}) {
    EXPECT_THAT(check_name(name).problem, testing::HasSubstr("visible"));
  }
}

TEST(Unicode, FoldingIgnoresCaseWidthAndInvisibleCharacters) {
  EXPECT_EQ(fold("STRAẞE"), fold("strasse"));
  EXPECT_EQ(fold("ΣΟΦΟΣ"), fold("σοφος"));
  EXPECT_EQ(fold("Ａ\u200Bda"), fold("ada"));
  EXPECT_NE(fold("Zoë"), fold("Zoe"));
}

TEST(Unicode, WidthCountsTerminalColumns) { EXPECT_EQ(display_width("李e\u0308"), 3U); }

TEST(Unicode, PrintableTextIsValidAndHasNoControls) {
  expect_property([](const std::string& bytes) {
    RC_ASSERT(is_valid_utf8(printable(bytes)));
    RC_ASSERT(std::ranges::none_of(to_code_points(printable(bytes)), is_control));
    RC_ASSERT(to_code_points(excerpt(bytes)).size() <= 43U);
  });
}

TEST(Ascii, OnlyAWholeIntegerIsParsed) {
  EXPECT_EQ(parse_integer("-42"), -42);
  for (const char* text : {"", "4x", " 4", "4.0", "99999999999999999999"}) EXPECT_FALSE(parse_integer(text)) << text;
}

TEST(QrPicture, DrawsTwoRowsToALineInsideALightMargin) {
  const QrRows rows{"110", "101", "011"};
  EXPECT_EQ(qr_picture(rows, 0, QrInk::dark), (std::vector<std::string>{"█▀▄", " ▀▀"}));
  EXPECT_EQ(qr_picture(rows, 1, QrInk::light), (std::vector<std::string>{"█▀▀██", "█▄▀ █", "█████"}));
}

}  // namespace
}  // namespace ludus::test
