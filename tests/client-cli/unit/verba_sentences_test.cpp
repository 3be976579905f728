#include <gmock/gmock.h>

#include "client-cli/games/verba/parts.hpp"
#include "tests/client-cli/unit/sample_verba.hpp"

namespace ludus::client::verba {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

Room room_of(const Json& view) {
  static const Description verba{.id = "verba", .score_unit = "points"};
  Room room = read_room(view, {});
  room.description = &verba;
  return room;
}

Json choice_for(const Texts& choices, const std::string& line) {
  return action_for(room_of(sample_verba_view(1, choices)), line).at("choice");
}

void expect_refusal(const Texts& choices, const std::string& line, const char* cause) {
  EXPECT_THAT([&] { choice_for(choices, line); }, ThrowsMessage<std::invalid_argument>(HasSubstr(cause)));
}

TEST(VerbaLine, IsAChoicesNumberOrItsText) {
  const Texts forms{"puella", "puellā", "puellās", "puellārum"};
  EXPECT_EQ(choice_for(forms, "1"), 0);
  EXPECT_EQ(choice_for(forms, "PUELLARUM"), 3);
  EXPECT_EQ(choice_for(forms, "puellā"), 1);
  expect_refusal(forms, "puella", "More than one choice");
  expect_refusal(forms, "-", "best guess");
  for (const char* line : {"0", "5", "#5", "quit"}) expect_refusal(forms, line, "Type a number from 1 to 4.");
}

TEST(VerbaLine, ThatCouldBeTwoChoicesIsRefused) {
  const Texts numbers{"3", "2", "100", "7"};
  expect_refusal(numbers, "3", "Choice 1 reads 3. Type #1 for that one, or #3 for choice 3.");
  EXPECT_EQ(choice_for(numbers, "#3"), 2);
  EXPECT_EQ(choice_for(numbers, "2"), 1);
  EXPECT_EQ(choice_for(numbers, "7"), 3);
  EXPECT_EQ(choice_for(numbers, "4"), 3);
}

TEST(VerbaLine, IsSentWholeUnlessItIsADash) {
  const Room room = room_of(sample_verba_view(1, nullptr));
  for (const char* line : {"3", "leave behind, quit"}) EXPECT_EQ(action_for(room, line).at("text"), line);
  EXPECT_EQ(action_for(room, "-").at("text"), "");
}

TEST(VerbaNarration, ReadsOutEachQuestionOnce) {
  const Json view = sample_verba_view(2);
  EXPECT_THAT(pose_question(room_of(view)), ElementsAre("Question 1 of 20. Give the meaning.", "rēx", "Choice 1: law",
                                                        "Choice 2: king", "Choice 3: queen", "Choice 4: flock"));
  Json rival_scores = view;
  rival_scores["state"]["players"][1]["score"] = 20;
  EXPECT_THAT(narrate(room_of(view), room_of(rival_scores)), IsEmpty());
  EXPECT_THAT(narrate(room_of(view), room_of(after_verdict(view, right_verdict()))), Contains("lēx"));
}

TEST(VerbaNarration, TellsAWrongFormWithItsColumn) {
  EXPECT_EQ(answer_to({}, {.fields = right_verdict()}).sentence, "Right: +10 points.");
  EXPECT_THAT(answer_to({}, {.fields = wrong_form_verdict()}).sentence,
              HasSubstr("Its table, plural: nominative rēgēs, genitive rēgum (this one), dative rēgibus."));
}

TEST(VerbaNarration, TellsALedVerdictAtTheReveal) {
  const Json race = sample_verba_view(2);
  const Room held = room_of(led_by_teacher(race, "king"));
  const Room revealed = room_of(led_by_teacher(race, "king", right_verdict()));
  EXPECT_THAT(narrate(room_of(led_by_teacher(race)), held), IsEmpty());
  EXPECT_FALSE(awaits_move(held));
  EXPECT_THAT([&] { action_for(held, "1"); }, ThrowsMessage<std::invalid_argument>(HasSubstr("Wait for the next")));
  EXPECT_THAT(narrate(held, revealed), ElementsAre("Right: +10 points.", "Wait for the teacher to go on."));
  EXPECT_THAT(narrate(revealed, room_of(led_by_teacher(race))), Contains("rēx"));
}

TEST(VerbaResults, HaveTheLeadersAndTheViewerWithoutAPlace) {
  const Room room = room_of(at_the_end(sample_verba_view(5)));
  const std::vector<Result> shown = shown_results(room);
  ASSERT_THAT(shown, ElementsAre(Field(&Result::seat, 4), Field(&Result::seat, 3), Field(&Result::seat, 0)));
  EXPECT_EQ(place_sentence(room, shown[1]), "In place 2, P3 scored 30 points.");
  EXPECT_EQ(place_sentence(room, shown[2]), "P0 scored 0 points.");
  EXPECT_EQ(place_text(room, shown[2]), "");
  EXPECT_FALSE(volunteers_top_ten(room));
}

TEST(VerbaResults, NeverShowTheLastOfAnyNumberToTheWinner) {
  for (size_t players = 2; players <= 64; ++players) {
    Json view = at_the_end(sample_verba_view(players));
    view["you"] = players - 1;
    EXPECT_THAT(shown_results(room_of(view)), testing::Each(Field(&Result::seat, testing::Ge(players / 2))));
  }
}

}  // namespace
}  // namespace ludus::client::verba
