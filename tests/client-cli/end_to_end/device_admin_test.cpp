#include "tests/client-cli/end_to_end/lesson_fixture.hpp"

namespace ludus::test {
namespace {

using testing::ContainsRegex;

// A device has joined as Ada, who has extra time.
class DeviceAdmin : public WithLesson {
 protected:
  DeviceAdmin() {
    teach({"class", "roster"}, "Ada\nBob\n");
    teach({"pupil", "time", "Ada", "50"});
    device.emplace(pupil("Ada"));
    device->wait_for_line("You are in lesson");
  }

  void play_a_round() {
    start_bog();
    device->write("/wait start\nvat\n/done\n");
    device->wait_for_line("The game is over.");
  }

  std::optional<Process> device;
};

TEST_F(DeviceAdmin, TheTeacherIsPromptedUntilTheDeviceIsConfirmed) {
  EXPECT_THAT(teach({"lesson", "status"}), HasSubstr("ATTENTION: Ada is on a new device"));
  EXPECT_THAT(teach({"class", "show"}), ContainsRegex("Ada .*1 unconfirmed device"));
  EXPECT_THAT(refusal_of({"lesson", "confirm", "Bob"}), HasSubstr("Bob has not joined"));
  teach({"lesson", "confirm", "Ada"});
  EXPECT_THAT(teach({"lesson", "status"}), Not(HasSubstr("new device")));
  EXPECT_THAT(refusal_of({"pupil", "confirm-device", "Ada"}), HasSubstr("no unconfirmed device"));
}

TEST_F(DeviceAdmin, AllAreConfirmedAtOnce) {
  enrol("Bob");
  teach({"lesson", "confirm"});
  EXPECT_THAT(teach({"class", "show"}), Not(HasSubstr("unconfirmed")));
}

TEST_F(DeviceAdmin, OneIsConfirmedAfterTheLesson) {
  teach({"lesson", "close"});
  teach({"pupil", "confirm-device", "Ada"});
  EXPECT_THAT(teach({"pupil", "devices", "Ada"}), ContainsRegex("Ada .* yes "));
}

TEST_F(DeviceAdmin, ItsWorkIsMovedToTheRightPupil) {
  play_a_round();
  teach({"pupil", "move-device", "Ada", "Bob"});
  EXPECT_THAT(teach({"report", "--lesson", "last"}), ContainsRegex("Bog.* 1 +Bob +1 "));
}

TEST_F(DeviceAdmin, ItsWorkIsDroppedAfterAYes) {
  play_a_round();
  EXPECT_THAT(refusal_of({"pupil", "drop-device", "Ada"}), HasSubstr("Pass --yes"));
  teach({"pupil", "drop-device", "Ada", "--yes"});
  EXPECT_THAT(teach({"report", "--pupil", "Ada"}), Not(ContainsRegex(" 1 +Ada +1 ")));
}

}  // namespace
}  // namespace ludus::test
