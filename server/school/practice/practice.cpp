#include "server/school/practice/practice.hpp"

#include <algorithm>

#include "server/games/catalogue.hpp"
#include "server/games/game_type.hpp"
#include "server/games/verba/options.hpp"
#include "server/runtime/recently_used.hpp"
#include "server/school/practice/agenda.hpp"
#include "server/school/practice/replay.hpp"

namespace ludus::school {
namespace {

Json verba_options_of(const store::ClassRow& school_class) {
  return with_syllabus(games::game_named(practice_game).description(), Json::object(), school_class);
}

// A course depends on nothing else. A list that is changed is loaded anew, as another object.
struct CourseSource {
  Json options;
  std::weak_ptr<const games::Vocabulary> vocabulary;

  bool operator==(const CourseSource& other) const {
    return vocabulary.lock() == other.vocabulary.lock() && options == other.options;
  }
};

// A whole class asks for the same one within a minute. Throws a Refusal, which only the teacher can mend.
std::shared_ptr<const Course> course_of(store::Database& database, const Learner& learner) {
  const std::optional<ClassSyllabus> syllabus = syllabus_of(learner.school_class);
  const auto warning = syllabus ? learner.words.warning_about(database, *syllabus) : std::nullopt;
  if (warning && warning->stops_games) throw warning->as_refusal();
  const Json options = verba_options_of(learner.school_class);
  const games::LatinOptions latin = games::verba::Options::table().read(options).latin;
  const games::Library library = learner.words.library_for(database, options);
  constexpr size_t most_kept = 16;
  static RecentlyUsed<CourseSource, std::shared_ptr<const Course>, most_kept> courses;
  return courses.find_or_make({options, library.vocabulary(latin.vocabulary)},
                              [&] { return std::make_shared<const Course>(latin, library); });
}

// A kind that the words cannot give would make the game apologise for it.
Json kinds_for(const std::vector<std::string>& skills) {
  const auto is_word = [](const std::string& skill) { return skill.starts_with(games::verba::family_of_words); };
  if (std::ranges::all_of(skills, is_word)) return {"meaning", "latin"};
  if (std::ranges::none_of(skills, is_word)) return {"parse", "form"};
  return {"meaning", "latin", "parse", "form"};
}

ChapterProgress progress_through(const Course::Chapter& chapter, const Memory& memory, WallTime now) {
  ChapterProgress progress{.name = chapter.name, .words = chapter.words.size()};
  for (const std::string& word : chapter.words) {
    const Memory::Trace* trace = memory.find(word);
    if (trace) ++progress.met;
    if (trace && trace->is_known(now)) ++progress.known;
  }
  return progress;
}

}  // namespace

Json practice_options(store::Database& database, const Learner& learner) {
  const std::shared_ptr<const Course> course = course_of(database, learner);
  const std::vector<std::string> skills =
      Agenda(*course, replayed_memory(database, learner.pupil, *course), learner.now).next_practice();
  Json options = verba_options_of(learner.school_class);
  options.update({{"practice", skills}, {"questions", skills.size()}, {"kinds", kinds_for(skills)}});
  return options;
}

LearnersProgress progress_of(store::Database& database, const Learner& learner) {
  std::shared_ptr<const Course> course;
  try {
    course = course_of(database, learner);
  } catch (const Refusal&) {
    return {};
  }
  const Memory memory = replayed_memory(database, learner.pupil, *course);
  const Agenda agenda(*course, memory, learner.now);
  LearnersProgress progress{.due = agenda.due.size(), .never_asked = agenda.never_asked.size()};
  for (const Course::Chapter& chapter : course->chapters()) {
    const ChapterProgress through = progress_through(chapter, memory, learner.now);
    // Without a syllabus, most of the built-in chapters are nothing to the pupil yet.
    if (learner.school_class.syllabus || through.met > 0 || progress.chapters.empty())
      progress.chapters.push_back(through);
  }
  return progress;
}

}  // namespace ludus::school
