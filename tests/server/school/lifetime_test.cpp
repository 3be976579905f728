#include "tests/server/support/classroom.hpp"

namespace ludus::test {
namespace {

class Lifetime : public Classroom {
 protected:
  Lifetime() { enter({&ada}); }

  // Asking the teacher's route would count as attending.
  bool is_open() { return school().lessons().find(code) != nullptr; }
  Json start_a_lesson() { return teach("POST", in_class("/lessons")); }
};

TEST_F(Lifetime, FridaysLessonGoesOnAfterARestartOnMonday) {
  begin_dracones();
  crash(70h);
  wait(9min);
  ada.reconnect();
  for (int minute = 0; minute < 45; ++minute) wait(1min);
  EXPECT_EQ(take(ada, "rēgis,fortis").value("result", ""), "right");
}

TEST_F(Lifetime, ItStaysOpenForATeacherWhoIsWaitingForTheClass) {
  crash(70h);
  lesson();
  wait(1h);
  EXPECT_TRUE(is_open());
}

TEST_F(Lifetime, ALaptopThatSleptIsLikeARestart) {
  ada.disconnect();
  wait(1h);
  runtime().set_wall_time(runtime().wall_time() + 70h);
  wait(1s);
  EXPECT_TRUE(is_open());
  wait(10min);
  EXPECT_FALSE(is_open());
}

TEST_F(Lifetime, ItEndsADayAfterTheLastPupilWasThere) {
  wait(30h);
  ada.disconnect();
  wait(23h);
  EXPECT_TRUE(is_open());
  wait(1h);
  EXPECT_FALSE(is_open());
}

TEST_F(Lifetime, StartingALessonNextDayGivesANewOneAndKeepsTheOldReport) {
  begin_dracones();
  take(ada, "rēgis,bonam");
  wait(20h);
  EXPECT_EQ(teach("GET", "teacher").at("classes").at(0).at("lesson_at_rest"), true);
  const std::string yesterday = std::exchange(code, start_a_lesson().at("code"));
  EXPECT_NE(code, yesterday);
  EXPECT_EQ(last_parting(ada), "closed");
  EXPECT_EQ(knock(player("Ada")), "ok");
  EXPECT_EQ(column(teach("GET", in_class("/report")).at("lessons"), "wrong"), Json({1, 0}));
}

TEST_F(Lifetime, ALessonInWhichPupilsMoveIsNotReplacedEvenAfterACrash) {
  begin_dracones();
  for (int moves = 0; moves < 3; ++moves) {
    wait(50min);
    take(ada, "rēgis,bonam");
  }
  wait(5min);
  crash();
  EXPECT_EQ(start_a_lesson().at("code"), code);
}

TEST_F(Lifetime, YesterdaysComputerKeepsNobodyOutOfALessonThatGoesOn) {
  ada.disconnect();
  wait(20h);
  EXPECT_EQ(knock(player("Ada")), "ok");
  EXPECT_EQ(projector().at("present"), 1);
}

TEST_F(Lifetime, EndingSaysWhetherThereIsAReport) {
  const Json id = lesson().at("id");
  EXPECT_EQ(teach("DELETE", in_lesson()).at("lesson"), id);
  code = start_a_lesson().at("code");
  EXPECT_EQ(teach("DELETE", in_lesson()).at("lesson"), nullptr);
}

}  // namespace
}  // namespace ludus::test
