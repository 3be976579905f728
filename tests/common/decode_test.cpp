#include "common/text/decode.hpp"

#include <gmock/gmock.h>

namespace ludus::test {
namespace {

using namespace std::string_view_literals;
using testing::AllOf;
using testing::HasSubstr;

std::string why_undecoded(std::string_view bytes, std::string_view encoding = {}) {
  try {
    return "read as " + decode_text(bytes, encoding);
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

TEST(DecodeText, TakesUtf8WithOrWithoutItsMarkAndAnyLineEnds) {
  for (const std::string_view bytes : {"Zoë\n🐉\n", "\uFEFFZoë\r\n🐉\r\n", "Zoë\r🐉\r", "Zoë\r\n🐉\r\n\x1A"}) {
    EXPECT_EQ(decode_text(bytes), "Zoë\n🐉\n");
    EXPECT_EQ(decode_text(bytes, "UTF-8"), "Zoë\n🐉\n");
  }
  EXPECT_EQ(decode_text({}), "");
}

TEST(DecodeText, TakesTheEncodingThatIsNamed) {
  EXPECT_EQ(decode_text("Zo\xEB O\x92Neil", "Windows-1252"), "Zoë O’Neil");
  EXPECT_EQ(decode_text("Zo\xEB O\x92Neil", "ISO-8859-1"), "Zoë O’Neil");
  EXPECT_EQ(decode_text("\xA3ucja \x8Cliwa", "windows-1250"), "Łucja Śliwa");
  EXPECT_EQ(decode_text("\xA3ucja \xA6liwa", "iso-8859-2"), "Łucja Śliwa");
  EXPECT_EQ(decode_text("Zo\x91", "macintosh"), "Zoë");
  EXPECT_EQ(decode_text("Zo\x91", "x-mac-roman"), "Zoë");
  EXPECT_EQ(decode_text("Lan", "windows-1258"), "Lan");
  EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8\x09\xDC", "utf-16"), "🐉");
  EXPECT_EQ(decode_text("\xFE\xFF\0Z\0\r\0\n"sv, "utf-16"), "Z\n");
  EXPECT_EQ(decode_text("\xFF\xFEZ\0"sv, "utf-16le"), "Z");
  EXPECT_EQ(decode_text("\0Z"sv, "utf-16be"), "Z");
  EXPECT_EQ(decode_text(std::string(100'000, '\x80'), "cp1252").size(), 300'000);
}

TEST(DecodeText, SaysWhereTheFirstBadByteIs) {
  EXPECT_THAT(why_undecoded("Ada\r\nZo\xEB Ray"),
              AllOf(HasSubstr("not in UTF-8: line 2 has the byte 0xEB after \"Zo\""), HasSubstr("name its encoding")));
  EXPECT_THAT(why_undecoded("Zo\xC3"), HasSubstr("line 1 has the byte 0xC3"));
  EXPECT_THAT(why_undecoded("\x81", "windows-1252"), HasSubstr("not in WINDOWS-1252: line 1"));
  EXPECT_THAT(why_undecoded("\xFF\xFEZ\0o"sv, "utf-16"), HasSubstr("not in UTF-16: line 1"));
  EXPECT_THAT(why_undecoded("\xF4\x90\x80\x80"), HasSubstr("not in UTF-8"));
}

TEST(DecodeText, NamesWhatAFileIsInsteadOfGuessing) {
  EXPECT_THAT(why_undecoded("\xFF\xFEZ\0"sv), HasSubstr("is in UTF-16"));
  EXPECT_THAT(why_undecoded("\xFF\xFEZ\0"sv, "windows-1252"), HasSubstr("is in UTF-16"));
  EXPECT_THAT(why_undecoded("\xFE\xFF\0Z"sv, "utf-16le"), HasSubstr("is in UTF-16"));
  EXPECT_THAT(why_undecoded("\xFF\xFE\0\0Z\0\0\0"sv), HasSubstr("is in UTF-32"));
  EXPECT_THAT(why_undecoded("Z\0o\0"sv), HasSubstr("utf-16le"));
  EXPECT_THAT(why_undecoded("\uFEFFZoë", "windows-1252"), HasSubstr("marked as UTF-8"));
  EXPECT_THAT(why_undecoded("PK\3\4xl/workbook", "macintosh"), HasSubstr("teacher's page takes an .xlsx"));
  EXPECT_THAT(why_undecoded("%PDF-1.7"), HasSubstr("a PDF"));
}

TEST(DecodeText, AnUnknownEncodingIsRefused) {
  for (const std::string_view name : {"klingon"sv, "utf-8//IGNORE"sv, "?"sv, "utf-8\0x"sv}) {
    EXPECT_THAT(why_undecoded("Ada", name), HasSubstr("is unknown"));
  }
}

}  // namespace
}  // namespace ludus::test
