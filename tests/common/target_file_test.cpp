#include "common/words/target_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/text/ascii.hpp"
#include "tests/common/property.hpp"

namespace ludus::test {
namespace {

using tables::Role;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

// Each word as "word=meaning@chapter", without the parts that are empty, and then "?" and the text of each problem.
std::string targets_in(std::string_view text, const std::vector<Role>& chosen = {}) {
  const TargetReading reading = read_target_list(text, chosen, 1000);
  std::string all;
  for (const auto& [line, word, meaning, chapter] : reading.words) {
    all += fmt::format("{}{}{}{}{} ", word, meaning.empty() ? "" : "=", meaning, chapter.empty() ? "" : "@", chapter);
  }
  for (const SkippedLine& problem : reading.problems) all += '?' + problem.text + ' ';
  return all.substr(0, all.size() - 1);
}

void expect_targets(std::string_view expected, std::initializer_list<std::string_view> files) {
  for (const std::string_view file : files) EXPECT_EQ(targets_in(file), expected) << file;
}

TEST(TargetFile, ReadsBareWordsHoweverTheyWereSaved) {
  expect_targets("fig dog owl",
                 {"fig\ndog\nowl", "FIG\nDog\nOwl\n", "\n\nfig\n \n\ndog\n\nowl", " fig\t\n\u00A0dog\u200B\nowl",
                  "\"fig\",,\n,,\n\"dog\",,\nowl,,", "fig,\ndog,\nowl.", "\uFB01g\nd\u00ADog\n\uFEFFowl",
                  "Word\nfig\ndog\nowl", "Spelling words\nfig\ndog\nowl"});
}

TEST(TargetFile, ReadsNumberedAndBulletedLists) {
  expect_targets("fig dog owl", {"1. fig\n2. dog\n1000. owl", "1) fig\n2)dog\n(3) owl", "1\tfig\n2\tdog\n3\towl",
                                 "1 fig\n2 dog\n3 owl", "1 - fig\n2 - dog\n3 - owl", "a) fig\nb) dog\niii. owl",
                                 "• fig\n• dog\n• owl", "•\tfig\n•\tdog\n•\towl", "- fig\n* dog\n- [ ] owl",
                                 "-fig\n-dog\n-owl", "1. **fig**\n2. *dog*\n3. “owl”", "a.\tfig\nb.\tdog\nc.\towl"});
}

TEST(TargetFile, ReadsWordsThatShareALine) {
  expect_targets("fig dog owl", {"fig, dog, owl", "fig,dog,owl", "fig; dog; owl", "fig\tdog\towl", "fig dog owl",
                                 "fig, dog and owl.", "fig, dog, and owl", "1. fig 2. dog 3. owl", "• fig • dog • owl",
                                 "Our new words: fig, dog, owl", "fig | dog | owl", "fig / dog / owl"});
  expect_targets("fig dog owl hen cat", {"fig, dog, owl,\nhen, cat", "fig,dog,owl\nhen,cat"});
  expect_targets("fig dog owl hen cat elm", {"fig dog owl\nhen cat elm"});
  expect_targets("fig=a fruit owl=a bird", {"fig - a fruit, owl - a bird", "Fig: a fruit. Owl: a bird."});
  expect_targets("dog=Hund owl=Eule", {"dog\tHund\tchien\nowl\tEule\thibou"});
  expect_targets("fig owl dog hen", {"1. fig\t3. owl\n2. dog\t4. hen", "1,fig,3,owl\n2,dog,4,hen"});
  std::string line;
  for (char first = 'a'; first <= 'z'; ++first) {
    for (char second = 'a'; second <= 'z'; ++second) line += {first, second, 'x', ','};
  }
  EXPECT_EQ(read_target_list(line, {}, 1000).words.size(), 26 * 26);
}

TEST(TargetFile, KeepsTheDefinitionBesideEachWord) {
  expect_targets(
      "term=part of a year owl=a bird, awake at night",
      {"term\tpart of a year\nowl\ta bird, awake at night", "term - part of a year\nowl – a bird, awake at night",
       "Term: part of a year\nOwl: a bird, awake at night", "term—part of a year\nowl—a bird, awake at night",
       "term, part of a year\nowl, a bird, awake at night", "term (part of a year)\nowl (a bird, awake at night)",
       "1. **term** (n.) - part of a year\n2. **owl** (n.) - a bird, awake at night",
       "Word,Definition\nterm,part of a year\nowl,\"a bird, awake at night\"",
       "Clue;No.;Word\npart of a year;1;term\na bird, awake at night;2;owl",
       "part of a year\tterm\na bird, awake at night\towl",
       "term\tnoun\tpart of a year\nowl\tnoun\ta bird, awake at night",
       "| Word | Meaning |\n|---|---|\n| term | part of a year |\n| owl | a bird, awake at night |"});
  expect_targets("big=large, huge wee=small, tiny",
                 {"big\u00A0: large, huge\nwee\u00A0-\u00A0small, tiny", "big: large, huge\nwee: small, tiny"});
  expect_targets("big=large wee=small", {"big,large\nwee,small", "big, large\nwee, small", "big = large; wee = small"});
}

TEST(TargetFile, TakesChaptersFromAColumnOrFromHeadings) {
  expect_targets("fig@1 dog@1 owl@2 fig@2",
                 {"Week 1\nfig\ndog\nWeek 2\nowl\nfig", "# week 1\nfig\ndog\n# week 2\nowl\nfig",
                  "Week 1: Home\nfig\ndog\nWeek 2: Woods\nowl\nfig", "Week 1: fig, dog\nWeek 2: owl, fig",
                  "Week,Word\n1,fig\n,dog\n2,owl\n,fig", "Unit 1,fig\nUnit 1,dog\nUnit 2,owl\nUnit 2,fig",
                  "fig,1\ndog,1\nowl,2\nfig,2"});
  expect_targets("fig@1 owl@2 dog@1", {"Week 1\tWeek 2\nfig\towl\ndog"});
  expect_targets("fig@Home dog@Home cat@Home owl@Woods elm@Woods oak@Woods",
                 {"Home:\nfig\ndog\ncat\nWoods:\nowl\nelm\noak", "Home\nfig, dog, cat\nWoods\nowl, elm, oak",
                  "Home,fig\nHome,dog\nHome,cat\nWoods,owl\nWoods,elm\nWoods,oak"});
  EXPECT_THAT(read_target_list("Week 10\nfig\nWeek 9\ndog\nWeek 8", {}, 10).chapters, ElementsAre("9", "10"));
}

TEST(TargetFile, AWordThatCouldBeAHeaderIsStillAWord) {
  expect_targets("term week stage word", {"term\nweek\nstage\nword", "word\nterm\nweek\nstage\nword"});
  expect_targets("", {"Week,Word,Definition"});
  expect_targets("fig=a fruit", {"No,Word,Definition\n#N/A,fig,a fruit"});
  expect_targets("stage mix list", {"stage\nmix\nlist"});
}

TEST(TargetFile, TheTeacherCanChooseTheRoles) {
  EXPECT_EQ(targets_in("Hund,dog\nEule,owl", {Role::meaning, Role::word}), "dog=Hund owl=Eule");
  EXPECT_EQ(targets_in("fig,dog\nowl,hen", {Role::word, Role::word}), "fig dog owl hen");
  EXPECT_EQ(targets_in("Pets: cat, dog, rat\nTrees: elm, oak", {Role::chapter, Role::word}),
            "cat@Pets dog@Pets rat@Pets elm@Trees oak@Trees");
  EXPECT_THAT([] { targets_in("fig", {Role::surname}); }, ThrowsMessage<std::invalid_argument>(HasSubstr("surname")));
}

TEST(TargetFile, ALineUnlikeItsNeighboursIsPutToTheTeacher) {
  EXPECT_EQ(targets_in("fig\ndog\nowl,hen"), "fig dog ?owl,hen");
  EXPECT_EQ(targets_in("fig\ndog\nowl\nNote: these are hard"), "fig dog owl ?Note: these are hard");
  EXPECT_EQ(targets_in("fig a sweet fruit\nowl a night bird"), "?fig a sweet fruit ?owl a night bird");
  EXPECT_EQ(targets_in("fig, dog, ice cream, owl"), "fig dog owl ?ice cream");
}

TEST(TargetFile, EachLineThatAddsNoWordIsReportedWithItsNumberAndReason) {
  const auto screen = [](const std::string& word) {
    return word == "bad" ? std::optional<std::string>("is banned") : std::nullopt;
  };
  const TargetReading reading =
      read_target_list("# mine\n\ncat\nCat\nit’s\nx-ray\nb4\ncafé\ncat, dog\nbad\n", {}, 100, screen);
  EXPECT_THAT(reading.words, ElementsAre(FieldsAre(3U, "cat", "", "")));
  EXPECT_THAT(reading.skipped,
              ElementsAre(FieldsAre(1U, "# mine", "is a comment"), FieldsAre(4U, "Cat", "repeats line 3")));
  EXPECT_THAT(
      reading.problems,
      ElementsAre(FieldsAre(5U, "it’s", "has an apostrophe"), FieldsAre(6U, "x-ray", "has a hyphen"),
                  FieldsAre(7U, "b4", "has a digit"), FieldsAre(8U, "café", HasSubstr("A to Z")),
                  FieldsAre(9U, "cat, dog", HasSubstr("more than one word")), FieldsAre(10U, "bad", "is banned")));
}

TEST(TargetFile, TooLongAListOrAHunspellDictionaryIsRefused) {
  const auto refusal_of = [](const char* text) { return [text] { read_target_list(text, {}, 3); }; };
  EXPECT_EQ(read_target_list("a\nb\nc\n", {}, 3).words.size(), 3U);
  EXPECT_THAT(refusal_of("a\nb\nc\nd"), ThrowsMessage<std::invalid_argument>(HasSubstr("3 lines")));
  EXPECT_THAT(refusal_of("a, b, c, d"), ThrowsMessage<std::invalid_argument>(HasSubstr("3 words")));
  EXPECT_THAT(refusal_of("2\nfig/SM\nowl"), ThrowsMessage<std::invalid_argument>(HasSubstr("hunspell")));
}

TEST(TargetFile, NoTextGivesAWordThatIsNotPlainLetters) {
  expect_property([](const std::string& text) {
    for (const TargetEntry& entry : read_target_list(text + "\nend", {}, 1000).words) {
      RC_ASSERT(!entry.word.empty() && is_lower_letters(entry.word));
    }
  });
}

}  // namespace
}  // namespace ludus::test
