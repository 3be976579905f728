#include "common/names/roster_file.hpp"

#include <gmock/gmock.h>

#include "common/random/random.hpp"
#include "common/text/name.hpp"

namespace ludus::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Each line's name, or "problem" or "skipped".
std::vector<std::string> roster_outcomes(std::string_view bytes) {
  std::vector<std::string> outcomes;
  for (const RosterLine& line : read_roster(bytes).lines) {
    outcomes.push_back(line.name + (line.problem.empty() ? "" : "problem") + (line.skipped.empty() ? "" : "skipped"));
  }
  return outcomes;
}

void expect_livia_and_marcus(std::initializer_list<std::string_view> files) {
  for (const std::string_view file : files) {
    std::vector<std::string> outcomes = roster_outcomes(file);
    std::erase(outcomes, "skipped");
    EXPECT_THAT(outcomes, ElementsAre("Livia Drusilla", "Marcus Cicero")) << file;
  }
}

TEST(RosterFile, ReadsPlainLists) {
  expect_livia_and_marcus({"Livia Drusilla\n\n  Marcus   Cicero ", "Drusilla, Livia\nCicero, Marcus\n",
                           "\"Drusilla, Livia\"\nMarcus Cicero", "Livia Drusilla, Marcus Cicero",
                           "1. Livia Drusilla\n2) Marcus Cicero", "•\tLivia Drusilla\n•\tMarcus Cicero",
                           "- Livia Drusilla\n* Marcus Cicero", "-Livia Drusilla\n-Marcus Cicero",
                           "```\nYear 7 Latin\nLivia Drusilla\nMarcus Cicero\n```",
                           "Autumn report\nName\n-----\nLivia Drusilla\nMarcus Cicero\nTotal: 2",
                           "Livia Drusilla <livia@example.org>; Marcus Cicero <marcus@example.org>"});
  EXPECT_THAT(roster_outcomes("Livia, Marcus, Julia"), ElementsAre("Livia", "Marcus", "Julia"));
  EXPECT_THAT(roster_outcomes("Livia 1\nLivia 2\nCato, Jr."), ElementsAre("Livia 1", "Livia 2", "Cato, Jr."));
}

TEST(RosterFile, FindsColumnsByTheirHeadings) {
  expect_livia_and_marcus(
      {"Surname,First name,Form\nDrusilla,Livia,7B\nCicero,Marcus,7B",
       "Mr Varro's class\nID\tStudent Name\n17\tDrusilla, Livia\n18\tCicero, Marcus",
       "sep=;\nName;Vorname\nDrusilla;Livia\nCicero;Marcus", "Prénom;Nom\nLivia;Drusilla\nMarcus;Cicero",
       "Apellidos,Nombre\nDrusilla,Livia\nCicero,Marcus", "Cognome, Nome\nDrusilla, Livia\nCicero, Marcus",
       "\"ID\", Name\n\"1\", \"Drusilla, Livia\"\n2, \"Cicero, Marcus\"",
       "ID, Name, Form\n1,\"Drusilla, Livia\", 7B\n2,\"Cicero, Marcus\", 7B",
       "Achternaam|Roepnaam\nDrusilla|Livia\nCicero|Marcus",
       "Forename,Preferred name,Legal Surname\nJulia,Livia,Drusilla\nMarcus,,Cicero",
       "Full name,Known as\nJulia Drusilla,Livia\nMarcus Cicero,",
       "Name,First name,Parent name\nLivia Drusilla,Livia,Alfidia\nMarcus Cicero,Marcus,Helvia",
       "Name,Notes\nDrusilla, Livia,\"sits at\nthe \"\"front\"\"\"\nMarcus Cicero,"});
}

TEST(RosterFile, FindsColumnsWithoutHeadings) {
  expect_livia_and_marcus({"Livia\tDrusilla\nMarcus\tCicero", "7B,F,Livia,Drusilla\n7B,M,Marcus,Cicero",
                           "Livia Drusilla;Red;2014-01-30\nMarcus Cicero;Blue;2014-01-03",
                           "Drusilla, Livia\tlivia@example.org\nCicero, Marcus\tmarcus@example.org",
                           "Livia Drusilla, 7B\nMarcus Cicero, 7C"});
}

TEST(RosterFile, ALoneCellAboveATableIsItsTitle) {
  EXPECT_THAT(roster_outcomes("Autumn report\nLivia,7B\nMarcus,7B\nJulia,7C"),
              ElementsAre("skipped", "Livia", "Marcus", "Julia"));
  EXPECT_THAT(roster_outcomes("Gaius\nLivia,7B\nMarcus\nJulia,7C"), ElementsAre("Gaius", "Livia", "Marcus", "Julia"));
}

TEST(RosterFile, SaysWhatWasLeftOutOrTurnedRound) {
  EXPECT_THAT(read_roster("Name\tE-mail\tDOB\nDrusilla, Livia\tlivia@example.org\t30/01/2014").notes,
              ElementsAre(HasSubstr("Left out: \"E-mail\" and \"DOB\"."), HasSubstr("turned round")));
  EXPECT_THAT(read_roster("Livia\t7B\nMarcus\t7B").notes, ElementsAre(HasSubstr("left out")));
  EXPECT_THAT(read_roster("Livia\nMarcus").notes, testing::IsEmpty());
}

TEST(RosterFile, WhatLooksLikeAFormulaStaysText) {
  EXPECT_THAT(roster_outcomes("=1+1\n+Livia\n-Marcus\n@Julia"), ElementsAre("=1+1", "+Livia", "-Marcus", "@Julia"));
}

TEST(RosterFile, ABadLineIsExplainedAndTheRestKept) {
  const RosterFile file =
      read_roster("Livia\n\nLIVIA\n" + std::string(61, 'a') + "\nMar\x1B[2Jcus\nlivia@example.org\nJulia");
  ASSERT_EQ(file.lines.size(), 6);
  EXPECT_EQ(file.lines[1].line, 3);
  EXPECT_THAT(file.lines[1].problem, HasSubstr("on line 1 already. If these are two pupils, add an initial"));
  EXPECT_THAT(file.lines[2].problem, HasSubstr("at most 60 characters"));
  EXPECT_EQ(file.lines[3].text, "Mar\uFFFD[2Jcus");
  EXPECT_THAT(file.lines[3].problem, HasSubstr("control characters"));
  EXPECT_THAT(file.lines[4].problem, HasSubstr("no name"));
  EXPECT_EQ(file.lines[5].name, "Julia");
  EXPECT_THAT(roster_outcomes("Livia, Marcus, Julia\nGaius, Titus, Cornelia"), ElementsAre("problem", "problem"));
}

TEST(RosterFile, RefusesHugeFiles) {
  EXPECT_THROW(read_roster(std::string(max_roster_bytes + 1, 'a')), std::invalid_argument);
  std::string lines;
  for (size_t line = 0; line <= max_roster_lines; ++line) lines += "Livia\n";
  EXPECT_THROW(read_roster(lines), std::invalid_argument);
}

TEST(RosterFile, EveryLineOfAnyTextHasOneOutcome) {
  const std::vector<std::string> pieces{"Livia", "Name",  "Surname", "Known as", "é",  " ",   ",",
                                        ";",     "\t",    "\n",      "\n",       "\"", "-",   "1.",
                                        "•",     "a@b.c", "sep=",    "Total",    "=",  "\x01"};
  Random random = Random::seeded(1);
  for (int round = 0; round < 1000; ++round) {
    std::string text;
    for (size_t count = random.below(16); count > 0; --count) text += pieces[random.below(pieces.size())];
    for (const RosterLine& line : read_roster(text).lines) {
      ASSERT_EQ(!line.name.empty() + !line.problem.empty() + !line.skipped.empty(), 1) << text;
      ASSERT_EQ(check_name(line.name, max_pupil_name).name, line.name) << text;
    }
  }
}

}  // namespace
}  // namespace ludus::test
