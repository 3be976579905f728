#include "common/latin/board_search.hpp"
#include "common/latin/spelling.hpp"
#include "common/words/cubes.hpp"
#include "server/games/bog/deal.hpp"
#include "server/games/catalogue.hpp"
#include "tests/server/support/bog_table.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

constexpr const char* six_nouns =
    "puella, puellae, f.: girl\naqua, aquae, f.: water\nvia, viae, f.: road\n"
    "servus, servī, m.: slave\ndominus, dominī, m.: master\nbellum, bellī, n.: war\n";
constexpr const char* six_more_nouns =
    "porta, portae, f.: gate\nsilva, silvae, f.: wood\nnauta, nautae, m.: sailor\namīcus, amīcī, m.: friend\n"
    "equus, equī, m.: horse\ntemplum, templī, n.: temple\n";
constexpr const char* five_verbs =
    "amō, amāre, amāvī, amātum: love\nportō, portāre, portāvī, portātum: carry\nvocō, vocāre, vocāvī, vocātum: call\n"
    "videō, vidēre, vīdī, vīsum: see\nhabeō, habēre, habuī, habitum: have\n";

class BogLatinDeal : public BogTable {
 protected:
  // The options of a class in its third week, which has that list.
  Json week_three(const std::string& list) {
    EXPECT_EQ(as_admin("PUT", "vocabularies/Week", list).status, 200);
    return {
        {"language", "latin"}, {"vocabulary", "Week"}, {"syllabus", {{"cases", {"nom", "acc"}}, {"numbers", {"sg"}}}}};
  }

  static games::bog::Dealt latin_deal(Json options) {
    options["language"] = "latin";
    return games::bog::deal_board(games::bog::Options::table().read(options), games::Library::built_in());
  }
};

TEST_F(BogLatinDeal, TheSearchFindsJustTheFormsThatHaveAPath) {
  const latin::Lexicon& lexicon = latin::Lexicon::built_in();
  Random random = Random::seeded(1);
  const std::array<std::pair<Grid, PathRules>, 4> boards{{{Grid("aqaeseqiortmunis"), {}},
                                                          {Grid("aquesmtiorqaunis"), {.bare_q = true}},
                                                          {roll_latin_cubes(4, random), {.reuse = Reuse::any}},
                                                          {roll_latin_cubes(5, random), {.reuse = Reuse::apart}}}};
  std::vector<const latin::Word*> words;
  std::set<std::string> forms;
  for (const latin::Word& word : lexicon.words()) {
    if (lexicon.place_of(word) % 12 != 0 && word.stem.find('q') == std::string::npos) continue;
    words.push_back(&word);
    lexicon.for_each_form(word, [&](const latin::Reading& form) { forms.insert(latin::skeleton(form.text())); });
  }
  for (const auto& [grid, rules] : boards) {
    latin::BoardSearch search(grid, rules, 3);
    for (const latin::Word* word : words) search.try_word(lexicon, *word);
    std::vector<std::string> found;
    for (const latin::Spelling& spelling : search.found()) found.push_back(spelling.letters);
    std::vector<std::string> expected;
    for (const std::string& form : forms) {
      if (form.size() >= 3 && find_path(grid, form, rules)) expected.push_back(form);
    }
    EXPECT_THAT(expected, testing::Not(testing::IsEmpty())) << grid.letters();
    EXPECT_EQ(found, expected) << grid.letters();
  }
}

TEST_F(BogLatinDeal, ARolledBoardHoldsAboutAsManyFormsAsAnEnglishOneHoldsCommonWords) {
  constexpr int deals = 40;
  for (const Json& kind : {Json{{"size", 4}}, Json{{"size", 4}, {"letters", "dictionary"}}, Json{{"size", 5}}}) {
    double english = 0;
    double in_latin = 0;
    for (int seed = 0; seed < deals; ++seed) {
      Json options = kind;
      options["seed"] = seed;
      const auto chosen = games::bog::Options::table().read(options);
      english += static_cast<double>(std::ranges::count(deal_board(chosen, games::Library::built_in()).common, ' '));
      const auto forms = std::ranges::count(latin_deal(options).common, ' ');
      EXPECT_GE(forms, 25) << options;
      in_latin += static_cast<double>(forms);
    }
    EXPECT_NEAR(in_latin / english, 1, 0.25) << kind;
  }
}

TEST_F(BogLatinDeal, ASeedRepeatsAPlantedBoard) {
  const Json syllabus = {{"cases", {"nom"}}, {"numbers", {"sg"}}, {"declensions", {1}}, {"tenses", Json::array()}};
  const auto board = [&](int seed) { return latin_deal({{"syllabus", syllabus}, {"seed", seed}}).options.board; };
  EXPECT_EQ(board(1), board(1));
  EXPECT_NE(board(1), board(2));
}

TEST_F(BogLatinDeal, AClassInItsThirdWeekGetsBoardsOfItsOwnForms) {
  const std::set<std::string> known = {
      "puella", "puellam", "aqua",   "aquam", "via",    "viam",  "servus", "servum", "dominus", "dominum",
      "bellum", "porta",   "portam", "silva", "silvam", "nauta", "nautam", "amicus", "amicum",  "equus",
      "equum",  "templum", "amo",    "amas",  "amat",   "porto", "portas", "portat", "voco",    "vocas",
      "vocat",  "video",   "vides",  "videt", "habeo",  "habes", "habet"};
  const std::string all = std::string(six_nouns) + six_more_nouns + five_verbs;
  for (const auto& [list, fewest] : {std::pair<std::string, size_t>(all, 11), {six_nouns, 6}, {five_verbs, 9}}) {
    Json options = week_three(list);
    for (int seed = 0; seed < 4; ++seed) {
      options["seed"] = seed;
      const std::vector<std::string> words = words_dealt(options);
      EXPECT_GE(words.size(), fewest) << list;
      EXPECT_THAT(words, testing::IsSubsetOf(known));
    }
  }
}

TEST_F(BogLatinDeal, ASyllabusWithNothingToFindIsRefused) {
  Json options = week_three(five_verbs);
  options["syllabus"]["tenses"] = Json::array();
  EXPECT_THAT(ada.request("room.create", {{"game", "bog"}, {"options", options}}).value("message", ""),
              HasSubstr("tick more of the syllabus"));
}

TEST_F(BogLatinDeal, ItSaysWhenBoardsAreBuiltAroundFewForms) {
  const games::GameType& bog = games::game_named("bog");
  const auto adjustments = [&](Json options) {
    options["language"] = "latin";
    return bog.adjustments(bog.read(options), games::Library::built_in());
  };
  const Json few = {{"cases", {"nom"}}, {"numbers", {"sg"}}, {"declensions", {1}}, {"tenses", Json::array()}};
  EXPECT_THAT(adjustments({{"syllabus", few}}), ElementsAre(HasSubstr("each board is built around")));
  EXPECT_THAT(adjustments(Json::object()), testing::IsEmpty());
}

using BogLatinLesson = Classroom;

TEST_F(BogLatinLesson, TheSyllabusOfTheClassStartsARoundOfItsForms) {
  teach("PUT", in_class("/vocabularies/Book"), five_verbs);
  teach("PATCH", in_class(), {{"syllabus", {{"vocabulary", "Book"}, {"numbers", {"sg"}}}}});
  enter({&ada, &ben});
  begin("bog", {{"language", "latin"}});
  stop();
  const Json& solution = ben.at("/state/solution");
  EXPECT_GE(solution.size(), 8);
  for (const Json& entry : solution) {
    EXPECT_THAT(entry.at("senses").at(0).value("reading", ""), HasSubstr("singular present indicative active"));
  }
}

}  // namespace
}  // namespace ludus::test
