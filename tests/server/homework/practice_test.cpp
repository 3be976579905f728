// Practice and the progress through the chapters, as a pupil gets them.

#include "common/latin/built_in.hpp"
#include "server/games/verba/dealer.hpp"
#include "server/games/verba/skills.hpp"
#include "server/school/practice/agenda.hpp"
#include "server/school/practice/replay.hpp"
#include "server/store/lessons.hpp"
#include "tests/server/support/course.hpp"
#include "tests/server/support/homework_class.hpp"

namespace ludus::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

class Practice : public HomeworkClass {
 protected:
  using Texts = std::vector<std::string>;

  void set_syllabus(const Json& syllabus) { teach("PATCH", in_class(), {{"syllabus", syllabus}}); }
  void teach_list(const std::string& text, Json syllabus = Json::object()) {
    teach("PUT", in_class("/vocabularies/Primer"), text);
    syllabus["vocabulary"] = "Primer";
    set_syllabus(syllabus);
  }

  // Gives the skill of each question, in order.
  Texts start_practice() {
    pupil_a.ok("practice.start");
    Texts skills;
    const games::verba::Dealt deal = deal_of(pupil_a);
    for (const size_t question : deal.orders.at(0)) skills.push_back(deal.questions[question].skill);
    EXPECT_THAT(deal.adjustments, IsEmpty());
    return skills;
  }

  Texts practise(int wrong = 0) {
    const Texts skills = start_practice();
    play_out(pupil_a, wrong);
    pupil_a.ok("room.leave");
    return skills;
  }

  Json page() { return pupil_a.ok("class.page"); }
  Json figure(const char* name) { return page().at("practice").at(name); }
  Json chapters(const char* field) { return column(page().at("chapters"), field); }

  void join_a_lesson() {
    code = teach("POST", in_class("/lessons")).at("code");
    enter({&pupil_a});
  }
  void leave_the_lesson() { teach("DELETE", in_lesson()); }

  Client& pupil_a = signed_in("Ada", true);
};

TEST_F(Practice, StartsWithTheFirstWordsOfTheCourseAndAsksThemBothWays) {
  teach_list(course, {{"chapters", {"1-2"}}, {"cases", {"nom", "acc"}}});
  EXPECT_EQ(chapters("name"), Json({"1", "2"}));
  EXPECT_EQ(chapters("words"), Json({9, 4}));
  EXPECT_EQ(figure("due"), 0);
  const int never_asked = figure("new");

  const Texts asked = start_practice();
  const Texts first(asked.begin(), asked.begin() + school::most_new_in_a_practice);
  EXPECT_THAT(first, ElementsAre("meaning:taeda", "meaning:hircus", "meaning:rōscidus", "noun:nom/1", "meaning:lībō",
                                 "meaning:sānō", "meaning:gustō", "noun:acc/1", "meaning:cumulō", "meaning:arō"));
  EXPECT_EQ(Texts(asked.begin() + school::most_new_in_a_practice, asked.end()), first);
  const games::verba::Dealt deal = deal_of(pupil_a);
  EXPECT_NE(deal.questions.at(0).kind, deal.questions.at(first.size()).kind);
  EXPECT_THAT(to_text(pupil_a.at("/options_text")), AllOf(HasSubstr("chosen for you"), Not(HasSubstr("weak"))));
  EXPECT_FALSE(pupil_a.at("/options").contains("practice")) << "it would give the answers away";

  play_out(pupil_a);
  EXPECT_EQ(figure("new"), never_asked - 10);
  EXPECT_GE(chapters("known").at(0), 8);
}

TEST_F(Practice, BringsBackMistakesFirstAndTheRestWhenItFades) {
  set_syllabus({{"chapters", {"1-4"}}});
  practise();
  practise();
  const Texts third = practise(2);
  EXPECT_EQ(figure("due"), 0);
  crash(24h);
  pupil_a.reconnect();
  EXPECT_EQ(figure("due"), 2);
  const Texts next = practise();
  EXPECT_THAT(Texts(next.begin(), next.begin() + 2), testing::UnorderedElementsAre(third[0], third[1]));

  wait(60 * 24h);
  EXPECT_EQ(figure("due"), 40);
  EXPECT_THAT(chapters("known"), Each(0));
  EXPECT_EQ(signed_in("Ben").ok("class.page").at("practice").at("due"), 0);
}

TEST_F(Practice, GoesOnWhenNothingIsDueOrNewAndWhenWhatIsDueHasLeftTheSyllabus) {
  teach_list(course, {{"chapters", {"1"}}});
  for (int round = 0; round < 3; ++round) practise();
  EXPECT_EQ(figure("new"), 0);
  EXPECT_EQ(figure("due"), 0);
  EXPECT_EQ(practise(3).size(), school::questions_in_a_practice);

  wait(60 * 24h);
  set_syllabus({{"chapters", {"2-3"}}, {"cases", {"voc", "acc"}}, {"tenses", {"perf"}}});
  for (int round = 0; round < 3; ++round) {
    EXPECT_THAT(practise(), Each(testing::MatchesRegex(
                                "meaning:(vacca|hircus|albidus|scalpō|carbō|latebra|ācer|saepe)|noun:(voc|acc)/.*|"
                                "verb:perf.act/3")));
  }
}

TEST_F(Practice, AsksEverySkillOfTheWidestSyllabusAsItIsNamed) {
  Json syllabus = {{"chapters", {"1-13"}}};
  const Json fields = teach("GET", "teacher/syllabus-fields").at("fields");
  for (const Json& field : fields) {
    syllabus[field.value("name", "")] = field.contains("choices") ? column(field.at("choices"), "value") : Json(true);
  }
  set_syllabus(syllabus);
  pupil_a.ok("practice.start");
  Json options = pupil_a.at("/options");
  options["kinds"] = {"meaning", "latin", "parse", "form"};
  const games::Library& library = games::Library::built_in();
  auto chosen = games::verba::Options::table().read(options);
  chosen.practice = school::Course(chosen.latin, library).skills();
  chosen.questions = chosen.practice.size();
  EXPECT_GT(chosen.questions, 400);
  Texts dealt;
  for (const auto& question : games::verba::deal_questions(chosen, library, Random::seeded(1)).questions)
    dealt.push_back(question.skill);
  EXPECT_EQ(dealt, chosen.practice);
}

TEST_F(Practice, LeavesOutEndingsThatHaveNoWrongChoice) {
  teach_list(course, {{"chapters", {"1"}}, {"cases", {"nom"}}, {"numbers", {"sg"}}, {"persons", {3}}});
  for (int round = 0; round < 2; ++round) practise();
  EXPECT_EQ(figure("new"), 0);
}

TEST_F(Practice, AsksOnlyEndingsOfAListWithoutMeanings) {
  teach_list("taeda, taedae, f.\nvacca, vaccae, f.\nhircus, hircī, m.\ncarbō, carbōnis, m.\nlatebra, latebrae, f.\n");
  EXPECT_THAT(practise(), Each(StartsWith("noun:")));
  EXPECT_THAT(chapters("name"), IsEmpty());
}

TEST_F(Practice, WithoutASyllabusTakesTheBuiltInWordsAndOnlyEndingsThatWereMet) {
  EXPECT_EQ(chapters("name"), Json({"1"}));
  EXPECT_THAT(practise(), Each(StartsWith("meaning:")));

  start_work(pupil_a, assign({{"options", {{"kinds", {"form"}}, {"tenses", {"plup"}}, {"questions", 1}}}}));
  const std::string missed = deal_of(pupil_a).questions.at(0).skill;
  play_out(pupil_a, 1);
  pupil_a.ok("room.leave");
  wait(2h);
  EXPECT_EQ(start_practice().at(0), missed);
}

TEST_F(Practice, NamesTheCauseIfTheSyllabusHasLostItsList) {
  teach_list(course);
  teach("DELETE", in_class("/vocabularies/Primer"));
  EXPECT_THAT(chapters("name"), IsEmpty());
  EXPECT_THAT(pupil_a.request("practice.start").value("message", ""), HasSubstr("\"Primer\" has been removed"));
}

TEST_F(Practice, KeepsAWordsHistoryWhenItsListGainsMacrons) {
  teach_list(
      "rex, regis, m.: king\nlex, legis, f.: law\nvox, vocis, f.: voice\nlux, lucis, f.: light\n"
      "pax, pacis, f.: peace\n");
  practise();
  teach_list(
      "rēx, rēgis, m.: king\nlēx, lēgis, f.: law\nvōx, vōcis, f.: voice\nlūx, lūcis, f.: light\n"
      "pāx, pācis, f.: peace\ntaeda, taedae, f.: torch\n");
  EXPECT_EQ(page().at("chapters"), Json::parse(R"([{"name": null, "words": 6, "met": 5, "known": 5}])"));
}

TEST_F(Practice, SchedulesTheWordsAndEndingsOfALessonsTiles) {
  set_syllabus({{"chapters", {"1-8"}}});
  join_a_lesson();
  begin_dracones();
  EXPECT_EQ(take(pupil_a, "rēgis,fortis").value("result", ""), "right");
  leave_the_lesson();
  wait(10 * 24h);
  const Texts asked = start_practice();
  EXPECT_THAT(Texts(asked.begin(), asked.begin() + 2), ElementsAre("noun:gen/3", "meaning:rēx"));
}

TEST_F(Practice, SchedulesALatinWordThatWasFoundInBogWithoutMarkingIt) {
  set_syllabus({{"chapters", {"1-8"}}});
  const int64_t bog = assign({{"game", "bog"}, {"options", {{"language", "latin"}, {"board", "regixxxsxxxxxxxx"}}}});
  start_work(pupil_a, bog);
  EXPECT_EQ(find_word(pupil_a, "regis"), "ok");
  pupil_a.ok("room.leave");
  EXPECT_EQ(on_page(pupil_a, bog).at("tries"), 0);
  EXPECT_THAT(chapters("known"), Each(0));
  EXPECT_THAT(chapters("met"), Contains(1).Times(1));
  EXPECT_THAT(start_practice().at(0), testing::AnyOf("meaning:rēx", "meaning:regō"));
}

TEST_F(Practice, SchedulesALatinTargetThatWasFoundAndNoEnglishWord) {
  set_syllabus({{"chapters", {"1-8"}}});
  join_a_lesson();
  begin_bog();
  EXPECT_EQ(find_word(pupil_a, "vat"), "ok");
  stop();
  EXPECT_EQ(database().number("SELECT count(*) FROM attempts"), 0);
  begin("target-word", {{"language", "latin"}, {"length", 5}});
  EXPECT_EQ(pupil_a.probe(target_of(0)), "found");
  leave_the_lesson();
  EXPECT_THAT(chapters("met"), Contains(1));
}

TEST_F(Practice, KnowsEveryBuiltInWordByItsEntry) {
  const auto& words = latin::built_in_words();
  std::vector<games::Attempt::Form> forms;
  forms.reserve(words.size());
  for (const latin::Word& word : words) forms.push_back({.entry = latin::entry_of(word)});
  store::save_attempt(database(),
                      {.pupil = "ada", .kind = "met", .skills = "[]", .forms = to_text(forms), .assignment = 1});
  const school::Memory memory = school::replayed_memory(database(), "ada", {{}, games::Library::built_in()});
  for (const latin::Word& word : words) EXPECT_TRUE(memory.find(games::verba::skill_of_word(word))) << word.headword();
}

}  // namespace
}  // namespace ludus::test
