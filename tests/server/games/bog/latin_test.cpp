// Rounds of Bog in Latin.

#include "tests/server/support/bog_table.hpp"

namespace ludus::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

class BogLatin : public BogTable {
 protected:
  // The options, by default with this board:  A M O R
  //                                           T I S E
  //                                           V A N D
  //                                           L C E M
  static Json in_latin(Json options = Json::object(), const char* board = "amortisevandlcem") {
    options.update({{"language", "latin"}, {"board", board}});
    return options;
  }

  static Json listed(const Client& client, const std::string& word) {
    for (const Json& entry : client.at("/state/solution")) {
      if (entry.at("word") == word) return entry;
    }
    return nullptr;
  }

  static Json reply_to(Client& client, const std::string& word) {
    return client.request("game.act", {{"action", {{"type", "word"}, {"word", word}}}});
  }

  std::string refusal_of(const Json& options) {
    return cy.request("room.create", {{"game", "bog"}, {"options", options}}).value("message", "");
  }

  void store_list(const std::string& text) { ASSERT_EQ(as_admin("PUT", "vocabularies/Own", text).status, 200); }
};

TEST_F(BogLatin, AWordScoresOnceHoweverItIsSpelt) {
  game({&ada}, in_latin());
  EXPECT_EQ(letters_in(ada), "amortiseuandlcem");
  const Json reply = reply_to(ada, "uita");
  EXPECT_EQ(reply.at("word"), "vita");
  EXPECT_EQ(reply.at("senses").at(0).at("entry"), "vīta, vītae, f.");
  for (const char* spelling : {"vita", "VĪTĀ", "vjta", " ui\u0304ta "}) EXPECT_EQ(enter(ada, spelling), "repeated");
  EXPECT_EQ(enter(ada, "vītam"), 2);
  EXPECT_EQ(enter(ada, "āō"), "too_short");
  EXPECT_EQ(enter(ada, "puella"), "not_on_board");
  EXPECT_EQ(enter(ada, "vi ta"), "not_on_board");
  EXPECT_EQ(enter(ada, "sand"), "unknown_word");
  EXPECT_EQ(ada.at("/state/words"), (Json{"vita", "vitam"}));
}

TEST_F(BogLatin, TheListAndTheTranscriptGiveEntryMeaningAndReading) {
  game({&ada}, in_latin());
  enter(ada, "amo");
  finish(ada);
  const Json sense = listed(ada, "vitam").at("senses").at(0);
  EXPECT_EQ(sense.at("entry"), "vīta, vītae, f.");
  EXPECT_THAT(sense.value("meaning", ""), HasSubstr("life"));
  EXPECT_THAT(sense.value("reading", ""), HasSubstr("accusative singular"));
  EXPECT_EQ(listed(ada, "amor").at("senses").at(0).at("entry"), "amor, amōris, m.");
  EXPECT_THAT(solution_in(ada), Not(Contains("uitam")));
  EXPECT_THAT(ada.ok("game.transcript").value("text", ""),
              testing::ContainsRegex("Latin Bog.*were found\n  AMO +amō, amāre.*missed.*VITAM +vīta, vītae, f.: life"));
  EXPECT_EQ(ada.ok("game.review").at("review").at("paths").at("vitam"), (Json{8, 5, 4, 0, 1}));
}

TEST_F(BogLatin, ReadingsFollowTheOrderOfCases) {
  const auto reading = [this](const char* order) {
    game({&cy}, in_latin({{"case_order", order}}));
    finish(cy);
    return listed(cy, "via").at("senses").at(0).value("reading", "");
  };
  EXPECT_THAT(reading("american"), testing::ContainsRegex("ablative.*vocative"));
  EXPECT_THAT(reading("british"), testing::ContainsRegex("vocative.*ablative"));
}

TEST_F(BogLatin, NothingIsProposedAndNothingIsCalledWrong) {
  game({&ada}, in_latin());
  const Json refusal = reply_to(ada, "sand");
  EXPECT_EQ(refusal.at("reason"), "latin");
  EXPECT_THAT(refusal.value("message", ""), HasSubstr("may be Latin"));
  EXPECT_EQ(propose(ada, "sand"), "not_allowed");
  EXPECT_EQ(propose(ada, "via"), "approved");
  EXPECT_EQ(ada.at("/state/proposals"), Json::array());
}

TEST_F(BogLatin, TheEnglishListsDoNotApply) {
  game({&ada, &ben}, in_latin(Json::object(), "homozzzzcumzsexz"));
  EXPECT_EQ(enter(ada, "homo"), 1);
  finish(ada);
  finish(ben);
  EXPECT_THAT(solution_in(ben), IsSupersetOf({"homo", "cum", "sex"}));
  EXPECT_THAT(ben.ok("game.transcript").value("text", ""), HasSubstr("of the board\n  HOMO\n"));
}

TEST_F(BogLatin, AnObsceneWordScoresButOnlyItsFinderSeesIt) {
  store_list("merda, merdae, f.: dung\nrosa, rosae, f.: rose\n");
  game({&ada, &ben}, in_latin({{"vocabulary", "Own"}}, "merdzosazzzmzzzz"));
  EXPECT_EQ(enter(ada, "merda"), 2);
  finish(ada);
  finish(ben);
  EXPECT_THAT(solution_in(ada), testing::AllOf(Contains("merda"), Not(Contains("merdam"))));
  ben.ok("game.transcript");
  ben.ok("game.review");
  EXPECT_THAT(solution_in(ben), Contains("rosam"));
  EXPECT_THAT(to_text(ben.received), Not(testing::ContainsRegex("merda|MERDA|dung")));
}

TEST_F(BogLatin, ASecondFormScoresButIsListedOnlyOnceFound) {
  const Json options = in_latin(Json::object(), "fuerizzezzzzzzzz");
  EXPECT_THAT(words_dealt(options), testing::AllOf(Contains("fui"), Not(Contains("fuere"))));
  game({&ada, &ben}, options);
  EXPECT_EQ(enter(ada, "fuere"), 2);
  finish(ada);
  finish(ben);
  EXPECT_EQ(listed(ben, "fuere").at("found_by"), Json::array({0}));
}

TEST_F(BogLatin, WithAListItsFormsAreTheCommonOnes) {
  store_list("vīta, vītae, f.: a lifetime\n");
  game({&ada}, in_latin({{"vocabulary", "Own"}}));
  finish(ada);
  EXPECT_EQ(listed(ada, "vitam").at("common"), true);
  EXPECT_EQ(listed(ada, "vitam").at("senses").size(), 1);
  EXPECT_EQ(listed(ada, "vitam").at("senses").at(0).at("meaning"), "a lifetime");
  EXPECT_EQ(listed(ada, "amo").at("common"), false);
}

TEST_F(BogLatin, UnderASyllabusAnyLatinScoresAndOnlyKnownFormsAreListed) {
  store_list("vīta, vītae, f.: life\nvia, viae, f.: road\n");
  const Json syllabus = {{"cases", {"nom", "acc"}}, {"numbers", {"sg"}}};
  game({&ada, &ben}, in_latin({{"vocabulary", "Own"}, {"syllabus", syllabus}}));
  EXPECT_EQ(enter(ada, "amor"), 1);
  EXPECT_EQ(enter(ben, "via"), 1);
  finish(ada);
  finish(ben);
  for (const Client* pupil : {&ada, &ben})
    EXPECT_THAT(solution_in(*pupil), ElementsAre("vitam", "viam", "vita", "via"));
  EXPECT_THAT(listed(ben, "via").at("senses").at(0).value("reading", ""), Not(HasSubstr("ablative")));
  EXPECT_EQ(ben.at("/state/players/1/share"), 0.25);
  EXPECT_EQ(ada.at("/state/beyond_syllabus/0/word"), "amor");
  EXPECT_FALSE(ben.at("/state").contains("beyond_syllabus"));
}

TEST_F(BogLatin, ARoundOutlastsARestartAndItsList) {
  store_list("tisa, tisae, f.: a made-up thing\n");
  game({&ada}, in_latin({{"vocabulary", "Own"}}));
  enter(ada, "via");
  ASSERT_EQ(as_admin("DELETE", "vocabularies/Own").status, 200);
  crash();
  ada.reconnect();
  EXPECT_EQ(enter(ada, "uia"), "repeated");
  EXPECT_EQ(enter(ada, "tisa"), 1);
  finish(ada);
  crash();
  ada.reconnect();
  EXPECT_EQ(listed(ada, "tisa").at("senses").at(0).at("meaning"), "a made-up thing");
}

TEST_F(BogLatin, ItHasTopTensOfItsOwn) {
  for (const int size : {4, 5}) {
    game({&ada}, {{"language", "latin"}, {"size", size}});
    EXPECT_EQ(ada.at("/ranked"), true);
    finish(ada);
    EXPECT_EQ(ada.at("/results/0/board"), "bog-latin-" + std::to_string(size));
  }
  lobby({&ben}, {{"language", "latin"}, {"syllabus", Json::object()}});
  EXPECT_EQ(ben.at("/ranked"), false);
}

TEST_F(BogLatin, AnOptionOfTheOtherLanguageIsRefused) {
  store_list("rosa, rosae, f.: rose\n");
  EXPECT_THAT(refusal_of({{"vocabulary", "Own"}}), HasSubstr("vocabulary needs the language to be latin"));
  EXPECT_THAT(refusal_of({{"chapters", {"1"}}}), HasSubstr("chapters needs the language to be latin"));
  EXPECT_THAT(refusal_of({{"language", "latin"}, {"word_list", "x"}}), HasSubstr("needs the language to be english"));
  EXPECT_THAT(refusal_of({{"language", "latin"}, {"vocabulary", "Own"}, {"min_length", 7}}), HasSubstr("too small"));
  lobby({&ada}, {{"language", "english"}});
  EXPECT_FALSE(ada.at("/options").contains("language"));
}

TEST_F(BogLatin, ABoardInPlayCannotBeCopiedWithVForU) {
  game({&ada}, {{"language", "latin"}});
  std::string board = letters_in(ada);
  std::ranges::replace(board, 'u', 'v');
  std::ranges::replace(board, 'i', 'j');
  lobby({&ben}, in_latin(Json::object(), board.c_str()));
  EXPECT_THAT(ben.request("room.start").value("message", ""), HasSubstr("being played in another room"));
}

}  // namespace
}  // namespace ludus::test
