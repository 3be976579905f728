#include "tests/server/support/table.hpp"

namespace ludus::test {
namespace {

class TargetWord : public Table {
 protected:
  static Json targets(std::initializer_list<const char*> words) {
    return {{"targets", std::vector<std::string>(words.begin(), words.end())}};
  }

  std::string refusal_of(const Json& options) {
    const Json reply = ada.request("room.create", {{"game", "target-word"}, {"options", options}});
    EXPECT_EQ(reply.value("code", ""), "bad_option") << to_text(options);
    return reply.value("message", "");
  }

  static std::string note(Client& client, Json fields) {
    fields["type"] = "notes";
    return client.outcome("game.act", {{"action", fields}});
  }
};

TEST_F(TargetWord, TheClassicExample) {
  game({&ada}, targets({"see"}));
  for (const char* word : {"day", "may", "buy", "set"}) EXPECT_EQ(ada.probe(word), "even") << word;
  for (const char* word : {"say", "due", "ten", "yes"}) EXPECT_EQ(ada.probe(word), "odd") << word;
  EXPECT_EQ(ada.probe(" SeE "), "found");
  EXPECT_EQ(ada.at("/state/players/0/probes/8/word"), "see");
  EXPECT_EQ(ada.at("/results/0/score"), 9);
  EXPECT_EQ(ada.at("/phase"), "finished");
}

TEST_F(TargetWord, ARightLetterInTheWrongPlaceCountsForNothing) {
  game({&ada}, {{"length", 4}, {"targets", {"stop"}}});
  EXPECT_EQ(ada.probe("pots"), "even");
  EXPECT_EQ(ada.probe("step"), "odd");
}

TEST_F(TargetWord, ARefusedProbeCostsNothingAndTheTurnStays) {
  game({&ada, &ben}, targets({"see", "cat"}));
  EXPECT_EQ(ben.probe("day"), "not_your_turn");
  EXPECT_EQ(ada.probe("day"), "even");
  EXPECT_EQ(ben.probe("day"), "odd") << "another player's word is no repeat";
  EXPECT_EQ(ada.probe("DAY"), "repeated");
  EXPECT_EQ(ada.probe("days"), "wrong_length");
  EXPECT_EQ(ada.probe(""), "wrong_length");
  EXPECT_EQ(ada.probe("qrs"), "unknown_word");
  EXPECT_EQ(ada.reply()->at("message"), "QRS is not in the dictionary.");
  EXPECT_EQ(ada.probe("été"), "unknown_word");
  EXPECT_EQ(ada.at("/state/turn"), 0);
  EXPECT_EQ(ada.at("/state/players/0/probes").size(), 1U);
}

TEST_F(TargetWord, BritishAndAmericanSpellingsAreBothProbes) {
  game({&ada}, {{"length", 6}, {"targets", {"winter"}}});
  for (const char* word : {"colour", "colors", "centre", "center", "cheque"}) {
    EXPECT_THAT(ada.probe(word), testing::AnyOf("even", "odd")) << word;
  }
}

TEST_F(TargetWord, WithStrictOffAnyLettersCountButOffensiveWordsStillDoNot) {
  game({&ada}, {{"length", 4}, {"targets", {"qqqq"}}, {"strict", false}});
  EXPECT_EQ(ada.probe("qzzz"), "odd");
  EXPECT_EQ(ada.probe("q-zz"), "unknown_word");
  EXPECT_EQ(ada.probe("shit"), "unknown_word");
  EXPECT_EQ(ada.reply()->at("message"), "That is not in the dictionary.");
}

TEST_F(TargetWord, TheOthersPlayOnAfterAFindOrAGivingUp) {
  game({&ada, &ben, &cy}, targets({"see", "cat", "dog"}));
  cy.quit();
  EXPECT_EQ(ada.at("/state/turn"), 0) << "giving up works out of turn";
  EXPECT_EQ(ada.at("/state/players/2/target"), "dog");
  EXPECT_EQ(ada.at("/results/0/rank"), 3);
  EXPECT_EQ(ada.probe("see"), "found");
  EXPECT_EQ(ada.probe("day"), "not_playing");
  EXPECT_EQ(ada.at("/state/players/1/target"), nullptr);
  EXPECT_EQ(ben.probe("day"), "odd");
  EXPECT_EQ(ben.probe("cat"), "found");

  EXPECT_EQ(cy.at("/state/turn"), nullptr);
  for (size_t seat = 0; seat < 3; ++seat) {
    EXPECT_EQ(cy.at("/results").at(seat).at("seat"), seat);
    EXPECT_EQ(cy.at("/results").at(seat).at("rank"), seat + 1);
  }
  EXPECT_EQ(cy.at("/state/players/2/status"), "quit");
  EXPECT_EQ(cy.at("/options/targets/0"), "see") << "options are no longer secret";
}

TEST_F(TargetWord, EqualScoresShareARank) {
  game({&ada, &ben}, targets({"see", "cat"}));
  ada.probe("see");
  ben.probe("cat");
  EXPECT_EQ(ada.at("/results/1/rank"), 1);
}

TEST_F(TargetWord, BadOptionsAreRefusedWithTheCause) {
  EXPECT_THAT(refusal_of({{"length", 7}}), HasSubstr("from 3 to 6"));
  EXPECT_THAT(refusal_of({{"turn_seconds", 601}}), HasSubstr("from 0 to 600"));
  EXPECT_THAT(refusal_of({{"strict", "no"}}), HasSubstr("true or false"));
  EXPECT_THAT(refusal_of({{"seed", 1.5}}), HasSubstr("whole number"));
  EXPECT_THAT(refusal_of({{"lenght", 3}}), HasSubstr("\"lenght\" does not exist"));
  EXPECT_THAT(refusal_of({{"targets", "see"}}), HasSubstr("list of strings"));
  EXPECT_THAT(refusal_of(targets({"see", "cat", "dog", "pig"})), HasSubstr("1 to 3 words"));
  EXPECT_THAT(refusal_of(targets({"lamp"})), HasSubstr("3 letters"));
  EXPECT_THAT(refusal_of(targets({"qrs"})), HasSubstr("not in the dictionary"));
  EXPECT_THAT(refusal_of(targets({"see", "SEE"})), HasSubstr("twice"));
  EXPECT_THAT(refusal_of({{"length", 4}, {"strict", false}, {"targets", {"shit"}}}), HasSubstr("not fit"));

  lobby({&ada, &ben}, targets({"see"}));
  EXPECT_THAT(ada.request("room.start").value("message", ""), HasSubstr("1 word for 2 players"));
}

TEST_F(TargetWord, NotesAreKeptAndOnlyTheirOwnerSeesThem) {
  game({&ada, &ben}, targets({"see", "cat"}));
  const size_t messages_to_ada = ada.received.size();
  EXPECT_EQ(note(ben, {{"position", 1}, {"crossed", "Zee"}, {"pinned", "A"}}), "ok");
  EXPECT_EQ(ada.received.size(), messages_to_ada);
  EXPECT_EQ(note(ben, {{"position", 3}}), "bad_request");
  EXPECT_EQ(note(ben, {{"position", 1}, {"pinned", "ab"}}), "bad_request");
  EXPECT_EQ(note(ben, {{"position", 1}, {"crossed", "1"}}), "bad_request");
  crash();
  ada.reconnect();
  ben.reconnect();
  EXPECT_EQ(ben.at("/state/notes/1"), (Json{{"crossed", "ez"}, {"pinned", "a"}}));
  EXPECT_EQ(ada.at("/state/notes/1"), (Json{{"crossed", ""}, {"pinned", nullptr}}));
}

TEST_F(TargetWord, TheReviewCountsCandidatesAndFindsWhenTheAnswerWasCertain) {
  set_targets("cat\nbat\nhat\ndog\n");
  game({&ada}, targets({"cat"}));
  EXPECT_EQ(ada.outcome("game.review"), "not_finished");
  for (const char* word : {"dot", "cow", "zoo", "cat"}) ada.probe(word);

  const Json review = ada.ok("game.review").at("review").at("players").at(0);
  EXPECT_EQ(review.at("candidates"), 4);
  EXPECT_EQ(review.at("steps").at(0).at("left"), 3);
  EXPECT_EQ(review.at("steps").at(0).at("examples"), (Json{"bat", "cat", "hat"}));
  EXPECT_EQ(review.at("steps").at(1).at("left"), 1);
  EXPECT_EQ(review.at("certain_after"), 2);
  EXPECT_EQ(review.at("steps").at(2).at("best"), "cat");
}

TEST_F(TargetWord, TheTranscriptTellsTheWholeGame) {
  game({&ada, &ben}, targets({"see", "cat"}));
  wait(59s);
  ada.probe("day");
  ben.quit();
  wait(5900ms);  // rounded down, as in the results
  ada.probe("see");
  EXPECT_EQ(ben.ok("game.transcript").at("text"),
            "Target Word, 3 letters\n\n"
            "Ada found SEE in 2 probes. Playing time 1:04.\n   1. DAY  even\n   2. SEE  found\n\n"
            "Ben gave up after 0 probes; the target was CAT. Playing time 0:00.\n");
}

TEST_F(TargetWord, APassedTurnIsInTheStateUntilTheNextOneEnds) {
  game({&ada, &ben}, targets({"see", "cat"}));
  EXPECT_EQ(ben.at("/state/passed"), nullptr);
  wait(60s);
  EXPECT_EQ(ben.at("/state/passed"), (Json{{"seat", 0}, {"reason", "time"}}));
  ben.probe("day");
  EXPECT_EQ(ben.at("/state/passed"), nullptr);
  ada.disconnect();
  wait(30s);
  EXPECT_EQ(ben.at("/state/passed"), (Json{{"seat", 0}, {"reason", "away"}}));
  crash();
  ada.reconnect();
  EXPECT_EQ(ada.at("/state/passed"), (Json{{"seat", 0}, {"reason", "away"}}));
}

TEST_F(TargetWord, OnlyItsPlayerSeesAProbeThatIsUnfitForAClass) {
  const std::string code = game({&ada, &ben}, targets({"see", "cat"}));
  cy.ok("room.join", {{"room", code}, {"watch", true}});
  EXPECT_EQ(ada.probe("sex"), "even");
  EXPECT_EQ(ada.at("/state/players/0/probes/0/word"), "sex");
  EXPECT_EQ(ben.at("/state/players/0/probes/0"), (Json{{"word", "***"}, {"result", "even"}}));
  ben.probe("cat");
  EXPECT_EQ(ada.probe("sex"), "repeated");
  ada.probe("see");
  EXPECT_EQ(ada.at("/state/players/0/probes/0/word"), "sex");
  EXPECT_THAT(ada.ok("game.transcript").value("text", ""), HasSubstr("1. SEX  even"));
  for (Client* other : {&ben, &cy}) {
    other->ok("game.review");
    EXPECT_THAT(other->ok("game.transcript").value("text", ""), HasSubstr("1. ***  even"));
    EXPECT_THAT(to_text(other->received), testing::Not(testing::ContainsRegex("sex|SEX")));
  }
}

TEST_F(TargetWord, RudeLettersAreNeitherAProbeNorATargetWithStrictOff) {
  game({&ada}, {{"length", 6}, {"targets", {"qqqqqq"}}, {"strict", false}});
  EXPECT_EQ(ada.probe("fuckxx"), "unknown_word");
  ada.ok("room.leave");
  EXPECT_THAT(refusal_of({{"length", 6}, {"strict", false}, {"targets", {"xxfuck"}}}), HasSubstr("not fit"));
}

}  // namespace
}  // namespace ludus::test
