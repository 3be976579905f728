#include <set>

#include "server/games/catalogue.hpp"
#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class LatinHuntLesson : public Classroom {
 protected:
  LatinHuntLesson() {
    store_words(
        "via, viae, f.: road\nvilla, villae, f.: house\nsilva, silvae, f.: wood\npuella, puellae, f.: girl\n"
        "arma, armōrum, n. pl.: arms\nrēx, rēgis, m.: king\nportō, portāre, portāvī, portātum: carry\n"
        "Rōma, Rōmae, f. sg.: Rome\n");
  }

  void store_words(const std::string& lines) { teach("PUT", in_class("/vocabularies/Book"), lines); }

  static Json week_three(Json more = Json::object()) {
    const Json grammar = {{"cases", {"nom", "acc"}}, {"numbers", {"sg"}}, {"declensions", {1, 2}}, {"persons", {3}}};
    more.update({{"language", "latin"}, {"vocabulary", "Book"}, {"syllabus", grammar}});
    return more;
  }

  std::string adjustments(const Json& options) {
    const games::Library& library = tables().front()->library();
    const games::GameType& type = games::game_named("target-word");
    return to_text(type.adjustments(type.checked(type.read(options), library), library));
  }

  static std::string given_up(Client& pupil) {
    pupil.quit();
    return pupil.at("/state/players/" + to_text(pupil.at("/you")) + "/target");
  }
};

TEST_F(LatinHuntLesson, ThirtyPupilsHuntTheTwoDictionaryFormsOfTheBestLength) {
  std::vector<Client*> pupils;
  for (char first = 'A'; pupils.size() < 30; ++first) {
    for (const char* rest : {"lice", "nton"}) pupils.push_back(&joined(first + std::string(rest)));
  }
  begin("target-word", week_three());
  ASSERT_EQ(tables().size(), 10U);
  for (Client* pupil : pupils) pupil->quit();
  for (const Client* pupil : pupils) {
    const Json targets = column(pupil->at("/state/players"), "target");
    EXPECT_EQ(targets.get<std::set<std::string>>(), (std::set<std::string>{"silva", "villa"}));
    EXPECT_EQ(pupil->at("/state/list_restarted"), false);
  }
  EXPECT_THAT(adjustments(week_three()),
              testing::AllOf(HasSubstr("have 5 letters"), HasSubstr("only 2 targets"), HasSubstr("any letters")));
  EXPECT_EQ(teach("GET", in_class()).at("/marks/2/used"_json_pointer), 2);
  EXPECT_EQ(teach("DELETE", in_class("/marks?length=5")).at("/marks/2/used"_json_pointer), 0);
}

TEST_F(LatinHuntLesson, TheSyllabusOfTheClassStartsAGameThatItsOwnTopTenRanks) {
  Json syllabus = week_three().at("syllabus");
  syllabus["vocabulary"] = "Book";
  teach("PATCH", in_class(), {{"syllabus", syllabus}, {"case_order", "british"}});
  enter({&ada});
  for (int game = 0; game < 3; ++game) {
    const Json activity = begin("target-word", {{"language", "latin"}}).at("activity");
    EXPECT_THAT(to_text(activity.at("adjustments")), HasSubstr("have 5 letters"));
    if (ada.probe("uilla") != "found") {
      EXPECT_EQ(ada.probe("silua"), "found");
    }
  }
  EXPECT_EQ(teach("GET", in_class("/leaderboards/target-word-latin-5?per=game")).at("entries").size(), 3U);
  EXPECT_TRUE(get("/api/v1/leaderboards/target-word-latin-5").json().at("entries").empty());
}

TEST_F(LatinHuntLesson, ALengthWithNoDictionaryFormThatTheClassHasMetIsRefused) {
  enter({&ada});
  const Json asked = {{"game", "target-word"}, {"options", week_three({{"length", 4}})}};
  EXPECT_THAT(with_key(key, "POST", in_lesson("/activity"), asked).body, HasSubstr("Choose 3, 5 or 6 letters."));
}

TEST_F(LatinHuntLesson, AnyLettersAreProbesButTheReviewKeepsToKnownForms) {
  enter({&ada});
  begin("target-word", week_three({{"length", 6}}));
  EXPECT_EQ(ada.at("/state/any_letters"), true);
  EXPECT_EQ(ada.probe("pxxxxx"), "odd");
  EXPECT_EQ(ada.probe("fucker"), "unknown_word");
  EXPECT_EQ(ada.probe("puella"), "found");
  const Json hunt = ada.ok("game.review").at("/review/players/0"_json_pointer);
  EXPECT_EQ(hunt.at("candidates"), 1);
  EXPECT_EQ(column(hunt.at("steps"), "best"), Json::array({"puella", "puella"}));
}

TEST_F(LatinHuntLesson, AClassThatHasMetNoDictionaryFormHuntsTheFormsThatItKnows) {
  store_words("amō, amāre, amāvī, amātum: love\n");
  enter({&ada});
  begin("target-word", week_three());
  EXPECT_EQ(given_up(ada), "amat");
  EXPECT_EQ(ada.at("/state/players/0/glosses/0/meaning"), "love");
  EXPECT_THAT(adjustments(week_three()), HasSubstr("other forms"));
}

TEST_F(LatinHuntLesson, LatecomersGetTheOnlyTargetAtAnOldTableOrANewOneThoughTheListIsGone) {
  enter({&ada, &ben});
  begin("target-word", week_three({{"length", 3}}));
  crash();
  ada.reconnect();
  teach("DELETE", in_class("/vocabularies/Book"));
  Client& dan = joined("Dan");
  Client& eve = joined("Eve");
  EXPECT_EQ(tables().size(), 2U);
  for (Client* pupil : {&dan, &eve}) {
    EXPECT_EQ(given_up(*pupil), "via");
    EXPECT_THAT(to_text(pupil->at("/state")), HasSubstr("road"));
  }
}

TEST_F(LatinHuntLesson, ALatecomerJoinsAnOldTableAfterARestartWithoutTheList) {
  enter({&ada});
  begin("target-word", week_three());
  teach("DELETE", in_class("/vocabularies/Book"));
  crash();
  ada.reconnect();
  Client& dan = joined("Dan");
  EXPECT_NE(given_up(dan), given_up(ada));
}

TEST_F(LatinHuntLesson, AClassThatKnowsManyWordsProbesWithWords) {
  enter({&ada});
  begin("target-word", {{"language", "latin"}, {"length", 5}, {"syllabus", Json::object()}});
  EXPECT_FALSE(ada.at("/state").contains("any_letters"));
  EXPECT_EQ(ada.probe("pxxxx"), "unknown_word");
  EXPECT_THAT(ada.probe("amavi"), testing::AnyOf("even", "odd")) << "correct Latin counts, met or not";
}

}  // namespace
}  // namespace ludus::test
