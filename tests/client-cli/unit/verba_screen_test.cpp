#include <gmock/gmock.h>

#include "client-cli/games/verba/double_press.hpp"
#include "client-cli/games/verba/parts.hpp"
#include "tests/client-cli/unit/play_screen_fixture.hpp"
#include "tests/client-cli/unit/sample_verba.hpp"

namespace ludus::client::verba {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class VerbaScreen : public PlayScreenFixture {
 protected:
  void show_game(const Json& view) {
    show(view,
         [this](Party& players, MessageBar& bar) { return make_play_screen(players, bar, [this] { return now; }); });
  }

  // As the server does, this sends the view before the reply.
  void judge(const Json& view, const Json& verdict) {
    show_game(after_verdict(view, verdict));
    answer(verdict);
    screen->update();
  }

  void read_for_a_moment() { now += DoublePress::reading_time; }
  size_t answers_sent() const { return sent.size() - 1; }

  Clock::time_point now = Clock::now();
};

TEST_F(VerbaScreen, ShowsTheQuestionAndAfterARightAnswerTheNextAtOnce) {
  show_game(sample_verba_view());
  EXPECT_THAT(picture(), AllOf(HasSubstr("Question 1 of 20"), HasSubstr("Give the meaning"), HasSubstr("rēx"),
                               ContainsRegex("law.*king"), HasSubstr("20 to go"), HasSubstr(" left")));
  type(U"2");
  EXPECT_EQ(last_action(), (Json{{"type", "answer"}, {"question", 7}, {"choice", 1}}));
  judge(sample_verba_view(), right_verdict());
  EXPECT_THAT(picture(), AllOf(HasSubstr("Question 2 of 20"), HasSubstr("lēx"), HasSubstr("Score 10"),
                               HasSubstr("Streak 1"), HasSubstr("Right: +10 points. rēx, rēgis, m.: king")));
}

TEST_F(VerbaScreen, ChoosesByArrowsButNeverByEnterAlone) {
  show_game(sample_verba_view());
  picture();
  press({Key::enter});
  EXPECT_EQ(answers_sent(), 0);
  press({Key::down, Key::down, Key::right});
  EXPECT_THAT(picture(), ContainsRegex("> +flock +<"));
  press({Key::enter});
  EXPECT_EQ(last_action().at("choice"), 3);
}

TEST_F(VerbaScreen, ChoosesByAClick) {
  show_game(sample_verba_view());
  picture();
  const Rectangle third = canvas.hotspots.at(2).place;
  screen->press(meaning_of_click({.code = Key::click, .at = {third.x, third.y}}, canvas.hotspots).value());
  EXPECT_EQ(last_action().at("choice"), 2);
}

TEST_F(VerbaScreen, ADoublePressOrAHeldKeyAnswersOneQuestion) {
  show_game(sample_verba_view());
  type(U"22");
  judge(sample_verba_view(), right_verdict());
  for (int repeat = 0; repeat < 100; ++repeat) {
    now += std::chrono::milliseconds(30);
    type(U"2");
  }
  EXPECT_EQ(answers_sent(), 1);
  read_for_a_moment();
  type(U"2");
  EXPECT_EQ(last_action().at("question"), 3);
}

TEST_F(VerbaScreen, AWrongFormIsShownInItsTableUntilThePlayerGoesOn) {
  show_game(sample_verba_view());
  type(U"1");
  show_game(after_verdict(sample_verba_view(), wrong_form_verdict()));
  EXPECT_THAT(picture(), Not(HasSubstr("lēx")));
  judge(sample_verba_view(), wrong_form_verdict());
  press({Key::enter});
  read_for_a_moment();
  type(U"1");
  EXPECT_THAT(picture(), AllOf(HasSubstr("Not quite: -5 points. It will come back."), ContainsRegex("Answer +rēgum"),
                               HasSubstr("rēgī: dative singular"), ContainsRegex("genitive +rēgis +> rēgum <")));
  press({Key::enter});
  EXPECT_THAT(picture(), HasSubstr("lēx"));
  EXPECT_EQ(answers_sent(), 1);
}

TEST_F(VerbaScreen, ATableThatIsTooWideKeepsTheColumnOfTheForm) {
  Json verdict = wrong_form_verdict();
  for (Json& row : verdict["table"]["rows"]) row["cells"][0] = std::string(70, 'x');
  show_game(sample_verba_view());
  type(U"1");
  judge(sample_verba_view(), verdict);
  EXPECT_THAT(picture(), AllOf(ContainsRegex("genitive +> rēgum <"), Not(HasSubstr("xxx"))));
}

TEST_F(VerbaScreen, TakesAnyScriptAndKeepsTheCaretBehindWideCharacters) {
  show_game(sample_verba_view(1, nullptr));
  picture();
  const int start = canvas.cursor.value().x;
  type(U"国王 מלך?");
  picture();
  EXPECT_EQ(canvas.cursor.value().x, start + 9);
  press({Key::enter, Key::enter});
  EXPECT_EQ(last_action().at("text"), "国王 מלך?");
  judge(sample_verba_view(1, nullptr), right_verdict());
  read_for_a_moment();
  press({Key::enter});
  EXPECT_EQ(answers_sent(), 1);
  EXPECT_FALSE(screen->press({.character = U'?'}));
  press({Key::tab});
  EXPECT_EQ(last_action(), (Json{{"type", "answer"}, {"question", 3}, {"text", ""}}));
}

TEST_F(VerbaScreen, WhatWasTypedOutlastsARefusalAndAPause) {
  const Json view = sample_verba_view(1, nullptr);
  show_game(view);
  type(U"genitive");
  press({Key::enter});
  link.received(to_text(
      {{"type", "error"}, {"id", sent.back().at("id")}, {"code", "incomplete"}, {"message", "Give the number too."}}));
  EXPECT_EQ(messages.message().text, "Give the number too.");
  Json paused = view;
  paused["paused"] = true;
  paused["state"]["question"] = nullptr;
  show_game(paused);
  type(U"xx");
  EXPECT_THAT(picture(), AllOf(HasSubstr("The question is hidden."), Not(HasSubstr("rēx"))));
  show_game(view);
  EXPECT_THAT(picture(), HasSubstr("Your answer: genitive_"));
}

TEST_F(VerbaScreen, ChoicesThatAreNumbersAreLabelledWithLetters) {
  show_game(sample_verba_view(1, Json::array({"3", "1", "100", "2"})));
  EXPECT_THAT(picture(), ContainsRegex(" A .* B "));
  type(U"3a");
  EXPECT_EQ(last_action().at("choice"), 0);
}

TEST_F(VerbaScreen, LongChoicesAreListedAndControlsStayText) {
  const std::string long_text = "Donaudampfschifffahrtsgesellschaft, " + std::string(150, 'x');
  show_game(sample_verba_view(1, Json::array({long_text, "\x1b[2Jking", long_text + "!", "last of all"})));
  EXPECT_THAT(picture(),
              AllOf(HasSubstr("rēx"), HasSubstr("[2Jking"), Not(HasSubstr("\x1b")), HasSubstr("4  last of all")));
}

TEST_F(VerbaScreen, NamesTheLeadersAndNobodyBelow) {
  Json view = sample_verba_view(5);
  show_game(view);
  EXPECT_THAT(picture(),
              AllOf(HasSubstr("In the lead · P4 40 · P3 30"), Not(HasSubstr("P2")), Not(HasSubstr("Place"))));
  view["you"] = nullptr;
  view["state"]["question"] = nullptr;
  show_game(view);
  EXPECT_THAT(picture(), AllOf(HasSubstr("You are watching."), HasSubstr("P3 30"), Not(HasSubstr("P2"))));
}

TEST_F(VerbaScreen, AClassThatWorksTogetherHasNoLeaders) {
  Json view = in_lesson(sample_verba_view(5));
  view["lesson"]["together"] = true;
  show_game(view);
  EXPECT_THAT(picture(), AllOf(Not(HasSubstr("lead")), Not(HasSubstr("P4"))));
}

TEST_F(VerbaScreen, ALedAnswerIsHeldUntilTheReveal) {
  const Json race = sample_verba_view(2);
  show_game(led_by_teacher(race));
  type(U"3");
  show_game(led_by_teacher(race, "queen"));
  answer({{"result", "held"}});
  screen->update();
  read_for_a_moment();
  type(U"2");
  EXPECT_THAT(picture(), AllOf(HasSubstr("Question 4 of 20"), ContainsRegex("> +queen +<"), HasSubstr("answer is in")));
  show_game(led_by_teacher(race, "queen", wrong_form_verdict()));
  type(U"2");
  EXPECT_THAT(picture(), AllOf(HasSubstr("> rēgum <"), HasSubstr("Wait for the teacher")));

  // A key that was meant for the last question does not answer the teacher's next.
  show_game(led_by_teacher(race));
  type(U"2");
  EXPECT_EQ(answers_sent(), 1);
  EXPECT_THAT(picture(), Not(HasSubstr("<")));
}

TEST_F(VerbaScreen, WhoeverFinishesEarlySeesWhatTheyLearnt) {
  Json view = sample_verba_view(3);
  view["results"].push_back({{"seat", 0}, {"score", 5}, {"rank", 1}, {"outcome", "finished"}});
  view["state"].update(parse_json(R"({"question": null, "left": 0, "right": 1, "best_streak": 2, "learnt": [
    {"kind": "meaning", "prompt": "# rēx", "answer": "king", "given": "king", "outcome": "known"},
    {"kind": "form", "prompt": "lēx", "reading": "dative plural", "answer": "lēgibus", "given": "lēgī", "outcome": "learnt"}]})"));
  show_game(view);
  EXPECT_THAT(picture(), AllOf(HasSubstr("You knew 1 of 2 at once, and learnt 1 more. Your best streak was 2."),
                               HasSubstr("lēx, dative plural: lēgibus (you said: lēgī)"), HasSubstr("# rēx: king"),
                               Not(HasSubstr("Still to learn"))));
}

}  // namespace
}  // namespace ludus::client::verba
