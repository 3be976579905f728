#include <gmock/gmock.h>

#include "common/tables/chapters.hpp"
#include "common/tables/columns.hpp"

namespace ludus::tables {
namespace {

using Cells = std::vector<std::vector<std::string>>;

Cells cells_of(std::string_view text) {
  Cells cells;
  for (const Row& row : read_table(text, 100).rows) cells.push_back(row.cells);
  return cells;
}

TEST(Tables, EachWayToPartColumnsGivesTheSameCells) {
  for (const char* text : {
           "fūr, fūris\tthief; rogue\nsed\tbut\n",
           "fūr, fūris\t\tthief; rogue\n\nsed\t\t\t\tbut",
           "\"fūr, fūris\",thief; rogue,,\n,,,\nsed,but,,\n",
           "fūr, fūris,thief; rogue\nsed,but\n",
           "\"fūr, fūris\", \"thief; rogue\"\nsed, but\n",
           "sep=;\nfūr, fūris;\"thief; rogue\"\nsed;but\n",
           "#separator:Pipe\n#html:true\nfūr, fūris|thief; rogue\nsed|but\n",
           "\"fūr,\nfūris\",thief; rogue\nsed,but\n",
           "```\nfūr, fūris : thief; rogue\n-----\nsed : but\n```",
           "fūr, fūris\u00A0: thief;\u00A0rogue\nsed\u202F: but\n",
           "#separator:tab\n\"fūr, fūris\",thief; rogue\nsed,but\n",
           "fūr, fūris - thief; rogue\nsed: but\n",
           "fūr, fūris    thief; rogue\nsed           but\n",
       }) {
    EXPECT_EQ(cells_of(text), (Cells{{"fūr, fūris", "thief; rogue"}, {"sed", "but"}})) << text;
  }
}

TEST(Tables, SignsInsideAnEntryOrAMeaningPartNothing) {
  EXPECT_EQ(cells_of("Marsh, Tilda\nOduya, Felix\n"), (Cells{{"Marsh, Tilda"}, {"Oduya, Felix"}}));
  EXPECT_EQ(cells_of("pār (gen: paris): equal: like\nsed: but\net: and"),
            (Cells{{"pār (gen: paris)", "equal: like"}, {"sed", "but"}, {"et", "and"}}));
  EXPECT_EQ(cells_of("fāma, - ae - fame\nsed - but"), (Cells{{"fāma, - ae", "fame"}, {"sed", "but"}}));
}

TEST(Tables, AQuoteThatIsNeverClosedCostsNoOtherRow) {
  const Table table = read_table("\"fūr,thief\nsed,but\n\n\"et\",and\n", 100);
  ASSERT_EQ(table.rows.size(), 3U);
  EXPECT_THAT(table.rows[0].cells, testing::ElementsAre("\"fūr", "thief"));
  EXPECT_THAT(table.rows[2].cells, testing::ElementsAre("et", "and"));
  EXPECT_EQ(table.rows[2].line, 4U);
}

TEST(Tables, TooManyRowsAreRefusedAndEmptyOnesDoNotCount) {
  EXPECT_EQ(read_table("a\n\n,,\nb\n", 2).rows.size(), 2U);
  EXPECT_THROW(read_table("a\nb\nc\n", 2), std::invalid_argument);
}

TableKind words_and_meanings() {
  return {.roles = {Role::word, Role::meaning, Role::ignored},
          .role_headed = [](const std::string& header) -> std::optional<Role> {
            if (header == "mot") return Role::word;
            return header == "definition" ? std::optional(Role::meaning) : std::nullopt;
          },
          .judge = [](std::span<const Row>, OpenRoles&) {}};
}

TEST(Tables, TheHeaderIsFoundBelowTitlesAndTheUsersRolesWin) {
  for (const char* text : {"Liste\nNo;MOT*;Définition\n1;eau;water\nNo;MOT*;Définition\n",
                           "Liste\nNo, MOT*, Définition\n1, eau, water\nNo, MOT*, Définition\n"}) {
    const SettledTable table = settle(read_table(text, 100), words_and_meanings(), {});
    ASSERT_EQ(table.body.size(), 1U) << text;
    EXPECT_EQ(table.preamble.size(), 2U);
    EXPECT_EQ(table.cell(table.body[0], Role::word), "eau");
    EXPECT_THAT(table.columns[2], testing::FieldsAre(Role::meaning, "Définition", testing::ElementsAre("water")));

    const SettledTable chosen = settle(read_table(text, 100), words_and_meanings(), roles_named("ignored, Meaning"));
    EXPECT_EQ(chosen.cell(chosen.body[0], Role::meaning), "eau");
    EXPECT_EQ(chosen.columns[2].role, Role::ignored);
  }
  EXPECT_THROW(roles_named("word,colour"), std::invalid_argument);
  EXPECT_THROW(settle({}, words_and_meanings(), roles_named("surname")), std::invalid_argument);
}

TEST(Chapters, ANumberIsTheNameHoweverItIsWritten) {
  for (const char* cell : {"14", "014", "14.0", "XIV", "ch14", "L14", "Stage 14", "14. Lektion", "Caput XIV",
                           "Chapter fourteen", "Latin::Leçon 14", "14, 20"}) {
    EXPECT_EQ(chapter_named(cell), "14") << cell;
  }
  for (const char* cell : {"Animals", "3b", "3.1", "Book 2, chapter 1"}) EXPECT_EQ(chapter_named(cell), cell);
  EXPECT_THAT(in_course_order(std::vector<std::string>{"Intro", "10", "", "2", "10", "3b", "3a", "Extra"}),
              testing::ElementsAre("Intro", "2", "3a", "3b", "10", "Extra"));
}

TEST(Chapters, HeadingsAreToldFromWords) {
  std::vector<std::string> found;
  for (const Row& row :
       read_table("Chapter I\ncaput, -itis: head\n## Week 2: Food\nstage: scaena\nLektion 3: Im Zirkus\n"
                  "# a remark\n## Animals\nlist: index\n",
                  100)
           .rows) {
    found.push_back(chapter_headed(row).value_or("-"));
  }
  EXPECT_THAT(found, testing::ElementsAre("1", "-", "2", "-", "3", "-", "Animals", "-"));
}

TEST(Chapters, ACountOrADeclensionIsNoChapter) {
  const Table table = read_table("1,a,3,7\n2,b,,7\n3,c,1,9\n4,d,,9\n5,e,2,2\n", 100);
  EXPECT_FALSE(holds_chapters(table.rows, 0));
  EXPECT_FALSE(holds_chapters(table.rows, 2));
  EXPECT_TRUE(holds_chapters(table.rows, 3));
}

}  // namespace
}  // namespace ludus::tables
