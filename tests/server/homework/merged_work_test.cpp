// Marks stay true to the attempts when pupils are merged, or a device's work is moved or dropped.

#include "server/store/devices.hpp"
#include "tests/server/support/census.hpp"
#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

class MergedWork : public HomeworkClass {
 protected:
  void play_a_game(Client& client, int64_t assignment, int wrong = 0) {
    start_work(client, assignment);
    play_out(client, wrong);
  }

  void merge_ada_into_ben() { teach("POST", in_class("/pupils/" + id_of("Ada") + "/merge"), {{"into", id_of("Ben")}}); }

  static Json status_and_counts(Client& client, int64_t assignment) {
    const Json mark = on_page(client, assignment);
    return {mark.at("status"), mark.at("right"), mark.at("tries")};
  }

  // The address of the device's work, once it has come to a lesson as Ada.
  std::string device_of_ada(Client& client) {
    code = teach("POST", in_class("/lessons")).at("code");
    enter({&client});
    begin_dracones();
    finish_dracones(client);
    return in_class("/pupils/" + id_of("Ada") + "/devices/" + rooms().players().in_memory(client.token)->id);
  }

  Client& as_ada = signed_in("Ada", true);
  Client& as_ben = signed_in("Ben", true);
};

TEST_F(MergedWork, BothPupilsAnswersCountAndNothingStaysUnderTheFormerId) {
  const int64_t of_both = assign();
  const int64_t of_ada = assign();
  play_a_game(as_ada, of_both, 2);
  play_a_game(as_ben, of_both);
  start_work(as_ada, of_ada);
  answer_next(as_ada, true, 2);
  as_ada.ok("practice.start");
  answer_next(as_ada, true);
  merge_ada_into_ben();
  EXPECT_EQ(status_and_counts(as_ben, of_both), Json({"done", 8, 10}));
  EXPECT_EQ(status_and_counts(as_ben, of_ada), Json({"started", 2, 2}));
  EXPECT_EQ(Census(database_file()).tables_that_hold({id_of("Ada")}), Census::Tables{"merged_pupils"});
}

TEST_F(MergedWork, WorkThatEitherDidOnTimeStaysOnTime) {
  const int64_t ada_was_early = assign();
  const int64_t ben_was_early = assign();
  const int64_t both_were_late = assign();
  play_a_game(as_ada, ada_was_early);
  play_a_game(as_ben, ben_was_early);
  wait(std::chrono::days(8));
  for (const int64_t assignment : {ada_was_early, both_were_late}) play_a_game(as_ben, assignment);
  for (const int64_t assignment : {ben_was_early, both_were_late}) play_a_game(as_ada, assignment);
  merge_ada_into_ben();
  EXPECT_EQ(on_page(as_ben, ada_was_early).at("status"), "done");
  EXPECT_EQ(on_page(as_ben, ben_was_early).at("status"), "done");
  EXPECT_EQ(on_page(as_ben, both_were_late).at("status"), "late");
}

TEST_F(MergedWork, AGoalThatTheyReachedOnlyTogetherIsOnTimeIfThoseGamesWere) {
  const int64_t assignment = assign({{"goal", {{"unit", "games"}, {"count", 2}}}});
  for (Client* client : {&as_ada, &as_ben}) play_a_game(*client, assignment);
  wait(std::chrono::days(8));
  start_work(as_ben, assignment);
  answer_next(as_ben, true);
  merge_ada_into_ben();
  EXPECT_EQ(status_and_counts(as_ben, assignment), Json({"done", 11, 11}));
}

TEST_F(MergedWork, MovingADeviceTakesItsLessonsButNotTheCardsHomeworkAndSignsItOut) {
  const int64_t assignment = assign();
  play_a_game(as_ada, assignment, 1);
  teach("POST", device_of_ada(as_ada) + "/move", {{"to", id_of("Ben")}});
  EXPECT_EQ(as_ada.outcome("class.page"), "no_card");
  EXPECT_EQ(as_ada.at("/seats/0/name"), "Ben");
  EXPECT_EQ(status_and_counts(signed_in("Ada"), assignment), Json({"done", 4, 5}));
  EXPECT_EQ(status_and_counts(as_ben, assignment), Json({"not_started", 0, 0}));
  EXPECT_EQ(database().number("SELECT count(*) FROM attempts WHERE pupil = ?", id_of("Ada")), 5);
  EXPECT_EQ(database().number("SELECT count(*) FROM attempts WHERE pupil = ?", id_of("Ben")), 3);
}

TEST_F(MergedWork, DroppingAClassmatesPrankOnTheSameComputerLeavesTheHomework) {
  const int64_t assignment = assign();
  play_a_game(as_ada, assignment, 1);
  as_ada.ok("class.leave");
  teach("DELETE", device_of_ada(renamed(as_ada, "Ada")));
  EXPECT_EQ(status_and_counts(signed_in("Ada"), assignment), Json({"done", 4, 5}));
  EXPECT_EQ(database().number("SELECT count(*) FROM attempts"), 5);
}

TEST_F(MergedWork, AForgottenPupilLeavesOnlyTheIdByWhichCopiesAreScrubbed) {
  play_a_game(as_ada, assign());
  merge_ada_into_ben();
  store::forget_pupil(database(), class_id, id_of("Ben"));
  EXPECT_EQ(Census(database_file()).tables_that_hold({id_of("Ada"), id_of("Ben")}), Census::Tables{"visitors"});
}

}  // namespace
}  // namespace ludus::test
