#include "server/school/years/years.hpp"
#include "server/school/people/class_limits.hpp"
#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

class SchoolYears : public HomeworkClass {
 protected:
  Json archive() { return teach("PATCH", in_class(), {{"archived", true}}); }
  Json move_up(const std::string& name) { return teach("POST", in_class("/move-up"), {{"name", name}}); }
  std::string try_card(const std::string& name) {
    return player("Pupil").outcome("class.enter", {{"code", cards.at(name).at("code")}});
  }
  std::vector<std::string> past_years() {
    return database().query("SELECT year || ' ' || name FROM past_years ORDER BY year").texts();
  }
};

TEST_F(SchoolYears, ArchivingEndsTheLessonTheHomeworkAndTheSignIns) {
  const int64_t work = assign();
  Client& at_home = signed_in("Ada");
  start_work(at_home, work);
  answer_next(at_home, true, 2);
  code = teach("POST", in_class("/lessons")).at("code");
  const Client& in_school = joined("Ben");

  const Json archived = archive();
  EXPECT_EQ(archived.at("archived"), true);
  EXPECT_EQ(archived.at("lesson"), nullptr);
  EXPECT_EQ(last_parting(in_school), "closed");
  EXPECT_NE(last_push(at_home, "signed_out"), nullptr);
  EXPECT_THAT(school().homework().games_of(id_of("Ada")), testing::IsEmpty());

  crash();
  EXPECT_EQ(try_card("Ada"), "archived");
  EXPECT_EQ(attempt("POST", in_class("/lessons")), "archived");
  EXPECT_EQ(attempt("POST", in_class("/move-up"), {{"name", "Latin 8b"}}), "archived");
  EXPECT_EQ(teach("GET", in_class("/report")).at("totals").at("answers").at("right"), 2);
  EXPECT_EQ(attempt("GET", in_class("/export")), "ok");

  teach("PATCH", in_class(), {{"archived", false}});
  EXPECT_EQ(on_page(signed_in("Ada"), work).at("right"), 2);
  EXPECT_EQ(attempt("POST", in_class("/lessons")), "ok");
}

TEST_F(SchoolYears, AnArchivedClassFreesItsNameAndCanBeErased) {
  archive();
  EXPECT_EQ(as_admin("GET", "teachers").json().at("teachers").at(0).at("classes"), 0);
  const std::string namesake = teach("POST", "classes", {{"name", "latin 7B"}}).at("id");

  const Json refusal = with_key(key, "PATCH", in_class(), {{"archived", false}}).json();
  EXPECT_EQ(refusal.at("code"), "name_taken");
  EXPECT_THAT(refusal.at("message").get<std::string>(), HasSubstr("Restore this one under another name."));
  EXPECT_EQ(teach("PATCH", in_class(), {{"archived", false}, {"name", "Old 7b"}}).at("archived"), false);

  teach("PATCH", "classes/" + namesake, {{"archived", true}});
  teach("DELETE", "classes/" + namesake);
  EXPECT_THAT(column(teach("GET", "teacher").at("classes"), "name"), ElementsAre("Old 7b"));
}

TEST_F(SchoolYears, LiveAndArchivedClassesHaveLimitsOfTheirOwn) {
  const auto add_classes = [this, teacher = school().classes().named(class_id)->teacher](size_t count, bool archived) {
    for (size_t made = 0; made < count; ++made) {
      school().classes().save(
          {.id = school::new_id(), .teacher = teacher, .name = std::to_string(made), .is_archived = archived});
    }
    runtime().run_until_idle();
  };
  add_classes(school::max_classes_per_teacher - 1, false);
  EXPECT_EQ(attempt("POST", "classes", {{"name", "One more"}}), "limit_reached");
  archive();
  const std::string last = teach("POST", "classes", {{"name", "One more"}}).at("id");
  EXPECT_EQ(attempt("PATCH", in_class(), {{"archived", false}}), "limit_reached");
  add_classes(school::max_archived_classes_per_teacher - 1, true);
  EXPECT_EQ(attempt("PATCH", "classes/" + last, {{"archived", true}}), "limit_reached");
}

TEST_F(SchoolYears, MovingUpClosesTheHomeworkAndKeepsAllElse) {
  const Json syllabus = teach("PATCH", in_class(), {{"syllabus", Json::object()}}).at("syllabus");
  const int64_t work = assign();
  Client& client = signed_in("Ada", true);
  start_work(client, work);
  answer_next(client, true, 2);

  const Json moved = move_up("Latin 8b");
  EXPECT_EQ(moved.at("year"), 2);
  EXPECT_EQ(moved.at("syllabus"), syllabus);
  EXPECT_EQ(last_parting(client), "closed");
  EXPECT_EQ(client.ok("class.page").at("assignments"), Json::array());
  EXPECT_EQ(client.outcome("assignment.start", {{"assignment", work}}), "not_found");

  crash();
  EXPECT_EQ(try_card("Ben"), "ok");
  EXPECT_THAT(column(teach("GET", in_class("/assignments?year=1")).at("assignments"), "id"), ElementsAre(work));
  EXPECT_EQ(teach("GET", in_class("/report")).at("totals").at("answers").at("right"), 2);
  EXPECT_EQ(move_up("Latin 8b").at("year"), 3);
  EXPECT_THAT(past_years(), ElementsAre("1 Latin 7b", "2 Latin 8b"));
}

TEST_F(SchoolYears, AMoveThatIsRefusedOrNotStoredChangesNothing) {
  teach("POST", "classes", {{"name", "Latin 8b"}});
  Client& client = signed_in("Ada");
  start_work(client, assign());
  EXPECT_EQ(attempt("POST", in_class("/move-up"), {{"name", "Latin 8b"}}), "name_taken");
  EXPECT_EQ(attempt("POST", in_class("/move-up")), "bad_request");
  EXPECT_EQ(attempt("PATCH", in_class(), {{"archived", "yes"}}), "bad_request");
  break_storage();
  EXPECT_EQ(attempt("POST", in_class("/move-up"), {{"name", "Latin 8c"}}), "storage_failed");
  EXPECT_EQ(attempt("PATCH", in_class(), {{"archived", true}}), "storage_failed");
  mend_storage();
  wait(1min);

  const Json after = teach("GET", in_class());
  EXPECT_EQ(after.at("year"), 1);
  EXPECT_EQ(after.at("archived"), false);
  EXPECT_THAT(past_years(), testing::IsEmpty());
  answer_next(client, true);
}

TEST_F(SchoolYears, AClassHasOnlySoManyYears) {
  for (int64_t year = 1; year < school::max_years_of_a_class; ++year) school::move_up(school(), class_id, "Club");
  EXPECT_EQ(attempt("POST", in_class("/move-up"), {{"name", "Club"}}), "limit_reached");
}

}  // namespace
}  // namespace ludus::test
