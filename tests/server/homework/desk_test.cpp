#include "tests/server/support/typing_homework.hpp"

namespace ludus::test {
namespace {

using std::chrono::days;
using testing::IsEmpty;

class TeachersDesk : public TypingHomework {
 protected:
  Json attention() { return teach("GET", "teacher").at("classes").at(0).at("attention"); }
  Json kinds() { return column(attention(), "kind"); }
  Json texts() { return column(attention(), "text"); }
};

TEST_F(TeachersDesk, FollowsHomeworkFromTheWarningUntilAWeekAfterItWasDue) {
  EXPECT_THAT(attention(), IsEmpty());
  const int64_t work = assign_typing({{"title", "Nouns"}});
  wait(days(4));
  EXPECT_THAT(attention(), IsEmpty());
  wait(days(2));
  hand_in("Ada", work);
  EXPECT_THAT(texts(), ElementsAre("\"Nouns\" is due soon, and 2 of 3 pupils have not started."));
  hand_in("Ben", work);
  EXPECT_THAT(attention(), IsEmpty());

  wait(days(2));
  EXPECT_THAT(texts(), ElementsAre("\"Nouns\" is overdue for 1 pupil."));
  EXPECT_EQ(attention().at(0).at("assignment"), work);
  wait(days(5));
  EXPECT_THAT(kinds(), ElementsAre("overdue"));
  wait(days(1));
  EXPECT_THAT(attention(), IsEmpty());
}

TEST_F(TeachersDesk, WorkForTomorrowIsNoConcernAtOnce) {
  assign_typing({{"due", from_now(24h)}});
  EXPECT_THAT(attention(), IsEmpty());
  wait(13h);
  EXPECT_THAT(kinds(), ElementsAre("due_soon"));
}

TEST_F(TeachersDesk, ShowsMarksAndDoubtfulAnswersForAFewDays) {
  const int64_t work = assign_typing({{"due", from_now(1h)}});
  // A ship is known to be another word, and only one pupil has thought of a park.
  hand_in("Ada", work, {{"rēx", "overlord"}, {"via", "ship"}, {"hortus", "park"}});
  hand_in("Ada", work, {{"hortus", "park"}});
  hand_in("Ben", work, {{"rēx", "the overlord"}, {"via", "ship"}, {"templum", "zzz"}});
  hand_in("Cy", work, {{"templum", "zzz"}});
  EXPECT_THAT(attention(), IsEmpty());
  wait(days(3));
  EXPECT_THAT(texts(), ElementsAre(HasSubstr("has 2 typed answers"), HasSubstr("marks are ready")));
  accept_for_rex("overlord");
  EXPECT_THAT(texts(), ElementsAre(HasSubstr("has 1 typed answer "), testing::_));
  wait(days(2));
  EXPECT_THAT(attention(), IsEmpty());
}

TEST_F(TeachersDesk, MissingCardsMatterOnlyWhileHomeworkIsSet) {
  teach("POST", in_class("/roster"), "Dee\nEli\n");
  EXPECT_THAT(attention(), IsEmpty());
  assign_typing();
  EXPECT_THAT(texts(), ElementsAre("2 pupils cannot do the homework without a card."));
  issue_cards();
  EXPECT_THAT(attention(), IsEmpty());

  class_id = teach("POST", "classes", {{"name", "Empty"}}).at("id");
  assign();
  EXPECT_THAT(kinds(), ElementsAre("pupils"));
}

TEST_F(TeachersDesk, NamesAListThatHasGoneUntilItIsBack) {
  teach("PATCH", in_class(), {{"syllabus", {{"vocabulary", "Five"}}}});
  assign_typing();
  const std::string list = teach("GET", in_class("/vocabularies/Five")).at("text");
  teach("DELETE", in_class("/vocabularies/Five"));
  EXPECT_THAT(kinds(), ElementsAre("syllabus", "list"));
  EXPECT_THAT(texts(), testing::Each(HasSubstr("\"Five\" has been removed")));
  teach("PUT", "teacher/vocabularies/five", list);
  EXPECT_THAT(attention(), IsEmpty());
}

TEST_F(TeachersDesk, ForgetsPastYearsAndArchivedClasses) {
  assign_typing({{"due", from_now(-1h)}});
  EXPECT_THAT(kinds(), ElementsAre("overdue"));
  teach("PATCH", in_class(), {{"archived", true}});
  EXPECT_THAT(attention(), IsEmpty());
  teach("PATCH", in_class(), {{"archived", false}});
  teach("POST", in_class("/move-up"), {{"name", "Latin 8b"}});
  EXPECT_THAT(attention(), IsEmpty());
}

}  // namespace
}  // namespace ludus::test
