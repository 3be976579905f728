#include "common/latin/built_in.hpp"
#include "server/games/target_word/latin_forms.hpp"
#include "server/games/target_word/latin_targets.hpp"
#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Not;

class LatinHunt : public Table {
 protected:
  static Json in_latin(Json options = Json::object()) {
    options["language"] = "latin";
    return options;
  }
  static Json hunting(const std::vector<std::string>& targets) {
    return in_latin({{"targets", targets}, {"length", targets.front().size()}});
  }

  Json refusal_of(const Json& options) { return ada.request("room.create", {{"game", game_id}, {"options", options}}); }
  std::string message_for(const Json& options) { return refusal_of(options).value("message", "no refusal"); }
  static std::string last_probe(const Client& viewer) {
    const Json probes = viewer.at("/state/players/0/probes");
    return probes.empty() ? "" : probes.back().at("word");
  }
  void store_list(const std::string& lines) { ASSERT_EQ(as_admin("PUT", "vocabularies/Farm", lines).status, 200); }
};

TEST_F(LatinHunt, UAndVAreOneLetterAndSoAreIAndJAndMacronsDoNotCount) {
  game({&ada}, hunting({"uia"}));
  EXPECT_EQ(ada.probe("UIR"), "even");
  EXPECT_EQ(last_probe(ada), "vir");
  EXPECT_EQ(ada.probe("vir"), "repeated");
  EXPECT_EQ(ada.probe("vjr"), "repeated");
  EXPECT_EQ(ada.probe("rēx"), "even");
  EXPECT_EQ(ada.probe("rex"), "repeated");
  EXPECT_EQ(ada.probe("mea"), "odd");
  EXPECT_EQ(ada.probe("viae"), "wrong_length");
  EXPECT_FALSE(ada.at("/state/players/0").contains("glosses"));
  EXPECT_EQ(ada.ok("game.act", {{"action", {{"type", "probe"}, {"word", "Ujā"}}}}).at("word"), "via");
  EXPECT_EQ(ada.at("/state/players/0/status"), "found");
  EXPECT_EQ(ada.at("/state/players/0/target"), "via");
}

TEST_F(LatinHunt, OfTwoWordsWithTheSameLettersTheOneThatWasTypedIsShown) {
  store_list("volvō, volvere, volvī, volūtum: roll\nvacca, vaccae, f.: cow\n");
  for (const char* word : {"volvit", "voluit"}) {
    Json options = hunting({"puella"});
    options["vocabulary"] = "Farm";
    game({&ada}, options);
    ada.probe(word);
    EXPECT_EQ(last_probe(ada), word);
    ada.quit();
  }
}

TEST_F(LatinHunt, NotesKeepVAsUAndJAsI) {
  game({&ada}, hunting({"via"}));
  ada.ok("game.act", {{"action", {{"type", "notes"}, {"position", 0}, {"crossed", "Jia"}, {"pinned", "v"}}}});
  EXPECT_EQ(ada.at("/state/notes/0"), Json({{"crossed", "ai"}, {"pinned", "u"}}));
}

TEST_F(LatinHunt, ATargetThatIsOutHasItsMeaningInTheViewTheTranscriptAndTheReview) {
  game({&ada, &ben}, hunting({"rex", "via"}));
  ada.probe("rex");
  EXPECT_EQ(ben.at("/state/players/0/glosses/0/entry"), "rēx, rēgis, m.");
  EXPECT_THAT(to_text(ben.at("/state")), AllOf(HasSubstr("king"), Not(HasSubstr("viae"))));
  ben.quit();
  crash();
  ada.reconnect();
  EXPECT_THAT(ada.ok("game.transcript").value("text", ""),
              AllOf(HasSubstr("Latin Target Word, 3 letters"), HasSubstr("rēx, rēgis, m.: king"),
                    HasSubstr("via, viae, f.: ")));
  EXPECT_EQ(ada.ok("game.review").at("/review/players/1/glosses/0/entry"_json_pointer), "via, viae, f.");
}

TEST_F(LatinHunt, TheEnglishListsDoNotApplyToLatinButKeepRudeLettersOffTheTable) {
  store_list("cum (prep. + abl.): with\nsex (numeral): six\n");
  ASSERT_EQ(as_admin("POST", "words/rex/ban").status, 200);
  Json options = hunting({"via"});
  options.update({{"vocabulary", "Farm"}, {"strict", false}});
  const std::string code = game({&ada}, options);
  ben.ok("room.join", {{"room", code}, {"watch", true}});
  for (const char* word : {"cum", "sex", "rex", "qqq"}) {
    EXPECT_EQ(ada.probe(word), "even") << word;
    EXPECT_EQ(last_probe(ben), word);
  }
  ada.quit();
  game({&ada}, in_latin({{"length", 4}, {"strict", false}}));
  for (const char* word : {"fuck", "fvck", "shjt", "fūck"}) EXPECT_EQ(ada.probe(word), "unknown_word") << word;
}

TEST_F(LatinHunt, AWordThatWeLackIsNotCalledWrongAndEnglishIsNoProbe) {
  game({&ada}, hunting({"via"}));
  EXPECT_EQ(ada.request("game.act", {{"action", {{"type", "probe"}, {"word", "yes"}}}}).at("message"),
            "YES is not among the Latin words that this game knows.");
}

TEST_F(LatinHunt, AnUnfitWordIsAProbeThatOnlyItsPlayerSeesAndNeverATarget) {
  store_list("merda, merdae, f.: dung\nvacca, vaccae, f.: cow\nniger, nigra, nigrum: black\n");
  const std::string code = game({&ada}, in_latin({{"vocabulary", "Farm"}}));
  ben.ok("room.join", {{"room", code}, {"watch", true}});
  for (const char* word : {"merda", "niger"}) {
    EXPECT_NE(ada.probe(word), "unknown_word");
    EXPECT_EQ(last_probe(ada), word);
    EXPECT_EQ(last_probe(ben), "*****");
  }
  ada.quit();
  const Json review = ada.ok("game.review").at("review");
  EXPECT_EQ(review.at("/players/0/candidates"_json_pointer), 1);
  EXPECT_THAT(to_text(review), AllOf(HasSubstr("vacca"), Not(HasSubstr("merda")), Not(HasSubstr("niger"))));
  EXPECT_THAT(message_for(in_latin({{"vocabulary", "Farm"}, {"length", 5}, {"targets", {"merda"}}})),
              HasSubstr("not fit"));
}

TEST_F(LatinHunt, OptionsAreRefusedWithTheirCause) {
  EXPECT_THAT(message_for(hunting({"via", "uia"})), HasSubstr("twice"));
  EXPECT_THAT(message_for(hunting({"yes"})), HasSubstr("not among the Latin words"));
  EXPECT_THAT(message_for(in_latin({{"target_list", "Weeks"}})), HasSubstr("target_list"));
  EXPECT_THAT(message_for({{"vocabulary", "Farm"}}), HasSubstr("vocabulary"));
  EXPECT_THAT(message_for(in_latin({{"vocabulary", "Farm"}})), HasSubstr("no vocabulary"));
  store_list("vacca, vaccae, f.: cow\nhircus, hircī, m.: goat\n");
  EXPECT_THAT(message_for(in_latin({{"vocabulary", "Farm"}, {"length", 3}})), HasSubstr("Choose 5 or 6 letters."));
  store_list("latebra, latebrae, f.: hiding place\n");
  EXPECT_THAT(message_for(in_latin({{"vocabulary", "Farm"}})), HasSubstr("too small for Target Word"));
}

TEST_F(LatinHunt, TheBuiltInWordsAreRankedInTopTensOfTheirOwn) {
  game({&ada}, in_latin({{"length", 5}}));
  ada.probe(target_of(0));
  EXPECT_EQ(ada.at("/results/0/ranked"), true);
  EXPECT_EQ(get("/api/v1/leaderboards/target-word-latin-5").json().at("entries").size(), 1U);
  EXPECT_TRUE(get("/api/v1/leaderboards/target-word-5").json().at("entries").empty());
  game({&ada}, in_latin({{"chapters", {latin::built_in_chapters().front().name}}}));
  EXPECT_EQ(ada.at("/ranked"), false);
}

TEST(LatinTargets, AreAllTheBuiltInDictionaryFormsButNames) {
  const games::target_word::LatinTargets targets({}, games::Library::built_in());
  EXPECT_EQ(targets.words().dealt().size(), latin::built_in_words().size());
  const std::string four = targets.stock(4).targets;
  EXPECT_THAT(games::target_word::words_in(four),
              AllOf(Contains("arma"), Contains("rego"), Not(Contains("amat")), Not(Contains("roma"))));
}

TEST_F(LatinHunt, MarksAreApartFromTheEnglishOnes) {
  const auto marks = [this] {
    const Json counts = admin("GET", "3").json();
    return std::pair<int, int>(counts.at("used"), counts.at("used_in_latin"));
  };
  const auto play = [this](const Json& options) {
    game({&ada}, options);
    ada.probe(target_of(0));
  };
  set_targets("sum\n");
  store_list("sum, esse, fuī, futūrum: be\n");
  const Json latin_once = in_latin({{"vocabulary", "Farm"}, {"reuse_words", false}});
  play({{"reuse_words", false}});
  play(latin_once);
  crash();
  ada.reconnect();
  EXPECT_EQ(marks(), std::pair(1, 1));
  lobby({&ada}, latin_once);
  EXPECT_EQ(ada.outcome("room.start"), "words_exhausted");
  play(Json::object());
  play(in_latin({{"vocabulary", "Farm"}}));
  EXPECT_EQ(marks(), std::pair(1, 1)) << "a list that starts again leaves the other language's marks";
  admin("DELETE", "3");
  EXPECT_EQ(marks(), std::pair(0, 1));
  admin("DELETE", "3/marks");
  crash();
  EXPECT_EQ(marks(), std::pair(0, 0));
}

TEST_F(LatinHunt, AGameOutlastsItsListAndARestart) {
  store_list("vacca, vaccae, f.: cow\nzorba, zorbae, f.: a made-up word\nzibus, zibī, m.: another\n");
  lobby({&ada}, in_latin({{"vocabulary", "Farm"}}));
  ada.ok("room.add_computer", {{"strength", "hard"}});
  ada.ok("room.start");
  const std::string target = target_of(0);
  ASSERT_EQ(as_admin("DELETE", "vocabularies/Farm").status, 200);
  crash();
  ada.reconnect();
  EXPECT_THAT(ada.probe("zibum"), testing::AnyOf("even", "odd"));
  ada.quit();
  EXPECT_EQ(ada.at("/state/players/1/status"), "found");
  EXPECT_THAT(ada.at("/state/players/0/glosses/0/entry").get<std::string>(), testing::StartsWith(target));
  EXPECT_EQ(ada.ok("game.review").at("/review/players/0/candidates"_json_pointer), 3);
}

TEST_F(LatinHunt, ComputersFindDrawnTargetsAndAnyFormThatTheHostChose) {
  for (const char* strength : {"easy", "hard"}) {
    for (const Json& options : {in_latin({{"length", 4}, {"seed", 7}}), hunting({"rego", "viam"})}) {
      lobby({&ada}, options);
      ada.ok("room.add_computer", {{"strength", strength}});
      ada.ok("room.start");
      ada.quit();
      EXPECT_EQ(ada.at("/state/players/1/status"), "found") << strength << options;
    }
  }
}

}  // namespace
}  // namespace ludus::test
