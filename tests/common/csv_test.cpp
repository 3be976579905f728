#include "common/text/csv.hpp"

#include <gtest/gtest.h>

namespace ludus {
namespace {

std::string csv_row(const std::vector<CsvWriter::Cell>& cells) {
  CsvWriter writer(',');
  writer.add_row(cells);
  return writer.text().substr(std::string_view("\xEF\xBB\xBF").size());
}

TEST(Csv, TextIsQuotedAndNumbersAreNot) {
  EXPECT_EQ(csv_row({"rēx, \"king\"", -20, ""}), "\"rēx, \"\"king\"\"\",-20,\"\"\r\n");
  EXPECT_EQ(csv_row({"Anne-Marie O'Neil"}), "\"Anne-Marie O'Neil\"\r\n");
}

TEST(Csv, NoTextStartsAFormula) {
  for (const std::string start : {"=", "+", "-", "@", " =", "＝"}) {
    EXPECT_EQ(csv_row({start + "A1"}), "\"'" + start + "A1\"\r\n");
  }
  EXPECT_EQ(csv_row({"Ada;=A1"}), "\"Ada;'=A1\"\r\n") << "an Excel that expects semicolons splits it there";
  EXPECT_EQ(csv_row({"\t=A1\r\n=A2"}).find_first_of("\t\r\n"), csv_row({"\t=A1\r\n=A2"}).size() - 2);
}

TEST(Csv, ANameIsNeverANumberOrADate) {
  for (const std::string name : {"007", "3/4", "1,5", "50%", "(5)", "1E5", "2 PM", "May 2", "2-Sept", "True", "-1"}) {
    EXPECT_EQ(csv_row({name_cell(name)}), "\"'" + name + "\"\r\n");
  }
  for (const std::string name : {"May", "Pupil 2", "E1", "Mayu 2", "7b", "李 2", ""}) {
    EXPECT_EQ(csv_row({name_cell(name)}), "\"" + name + "\"\r\n");
  }
}

}  // namespace
}  // namespace ludus
