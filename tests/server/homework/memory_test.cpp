// What attempts say of a pupil's memory, and what practice makes of it.

#include <gmock/gmock.h>

#include "server/school/practice/agenda.hpp"

namespace ludus::test {
namespace {

using namespace std::chrono_literals;
using SkillNames = std::vector<std::string>;
using testing::ElementsAre;

class PupilsMemory : public testing::Test {
 protected:
  void note(std::string_view kind, const SkillNames& skills) { memory.note_attempt(kind, skills, now); }
  double stability_of(const std::string& skill) const { return memory.find(skill)->state.value().stability; }
  bool was_tested(const std::string& skill) const { return memory.find(skill)->state.has_value(); }
  school::Agenda agenda() const { return {course, memory, now}; }

  school::Course course{{.chapters = {"1-3"}, .syllabus = latin::Syllabus()}, games::Library::built_in()};
  const SkillNames& all = course.skills();
  school::Memory memory;
  WallTime now{1000h};
};

TEST_F(PupilsMemory, ARightMatchReviewsEachOfItsSkillsOnce) {
  note("right", {"noun:gen/1"});
  note("right", {"noun:acc/1"});
  now += 72h;
  note("right", {"noun:gen/1"});
  note("right", {"noun:acc/1", "noun:acc/adj12", "noun:acc/1"});
  EXPECT_EQ(stability_of("noun:acc/1"), stability_of("noun:gen/1"));
  EXPECT_EQ(memory.find("noun:acc/1")->state->difficulty, memory.find("noun:gen/1")->state->difficulty);
  EXPECT_TRUE(was_tested("noun:acc/adj12"));
}

TEST_F(PupilsMemory, AWrongMatchIsHeldAgainstItsShakiestSkillAlone) {
  note("right", {"noun:gen/3", "noun:acc/1"});
  now += 72h;
  note("right", {"noun:acc/1"});
  const double sound = stability_of("noun:acc/1");
  const double shaky = stability_of("noun:gen/3");
  note("wrong", {"noun:acc/1", "noun:gen/3"});
  EXPECT_EQ(stability_of("noun:acc/1"), sound);
  EXPECT_LT(stability_of("noun:gen/3"), shaky);
}

TEST_F(PupilsMemory, AHintIsNoTest) {
  note("hint", {"noun:acc/1"});
  EXPECT_FALSE(was_tested("noun:acc/1"));
}

TEST_F(PupilsMemory, AMistakeRestsForAnHourAndASuccessForDays) {
  note("wrong", {all[0]});
  note("right", {all[1]});
  EXPECT_THAT(agenda().due, ElementsAre());
  now += 1h;
  EXPECT_THAT(agenda().due, ElementsAre(all[0]));
  now += 4 * 24h;
  EXPECT_THAT(agenda().due, ElementsAre(all[0]));
  now += 24h;
  EXPECT_THAT(agenda().due, ElementsAre(all[0], all[1]));
}

TEST_F(PupilsMemory, AClockThatIsPutBackDoesNoHarm) {
  note("right", {all[0]});
  now -= 500h;
  note("right", {all[0]});
  EXPECT_THAT(memory.find(all[0])->recall_at(now - 1h), testing::AllOf(testing::Gt(0.9), testing::Le(1.0)));
}

TEST_F(PupilsMemory, APracticeTakesWhatIsDueThenWhatWasMetThenWhatIsNew) {
  note("right", {all[20]});
  note("wrong", {all[21]});
  now += 10 * 24h;
  note("right", {all[22]});
  memory.note_meeting(all[40]);
  SkillNames expected{all[21], all[20], all[40]};
  expected.insert(expected.end(), all.begin(), all.begin() + school::most_new_in_a_practice - 1);
  expected.push_back(all[22]);
  const SkillNames practice = agenda().next_practice();
  ASSERT_EQ(practice.size(), school::questions_in_a_practice);
  EXPECT_EQ(SkillNames(practice.begin(), practice.begin() + std::ssize(expected)), expected);
}

TEST_F(PupilsMemory, ABacklogMakesNoPracticeLongerAndLeavesRoomForWhatIsNew) {
  const SkillNames fresh(all.end() - 2 * school::places_kept_for_new, all.end());
  for (size_t place = 0; place < all.size() - fresh.size(); ++place) note("wrong", {all[place]});
  now += 24h;
  SkillNames expected(all.begin(), all.begin() + school::questions_in_a_practice - school::places_kept_for_new);
  expected.insert(expected.end(), fresh.begin(), fresh.begin() + school::places_kept_for_new);
  EXPECT_EQ(agenda().next_practice(), expected);
}

}  // namespace
}  // namespace ludus::test
