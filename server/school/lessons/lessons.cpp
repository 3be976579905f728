#include "server/school/lessons/lessons.hpp"

#include <fmt/format.h>

#include "common/random/token.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/school/lessons/hall_director.hpp"
#include "server/school/teams/accuracies.hpp"
#include "server/store/lessons.hpp"
#include "server/words/lists/owned_lists.hpp"

namespace ludus::school {
namespace {

std::unique_ptr<rooms::Director> make_hall_director(rooms::Room& room) { return std::make_unique<HallDirector>(room); }

}  // namespace

Lessons::Lessons(rooms::Rooms& rooms, hosting::Competition& competition, const Teachers& teachers,
                 const Classes& classes)
    : rooms_(rooms),
      competition_(competition),
      make_table_director_([this](rooms::Room& room) { return std::make_unique<TableDirector>(room, competition_); }),
      by_code_(services().store) {
  rooms.restore(HallDirector::name, make_hall_director);
  rooms.restore(TableDirector::name, make_table_director_);
  store::Database& database = services().store.database();
  words::WordBank& words = services().words;
  for (const std::string& state : store::load_open_lessons(database)) {
    try {
      Lesson lesson = Lesson::parse(state);
      const std::string& teacher = teachers.named(classes.named(lesson.class_id)->teacher)->id;
      if (auto& activity = lesson.activity; activity && needs_its_list_in_play(activity->options)) {
        activity->library = words.lists().with_chosen_lists(database, words::owners_for_class(lesson.class_id, teacher),
                                                            activity->options.json(), words.library());
      }
      for (const rooms::Room* table : rooms_of(lesson).tables()) {
        TableDirector::of(*table).use_library(lesson.activity->library);
      }
      if (lesson.grouping.teams > 0) {
        lesson.grouping.accuracies = std::make_shared<Accuracies>(Accuracies::load(database, lesson.class_id));
      }
      by_code_.load(lesson.code, lesson);
    } catch (const std::exception& error) {
      throw store::StorageError(fmt::format("a lesson is damaged: {}", printable(error.what())));
    }
  }
}

LessonPtr Lessons::find(std::string_view code) const { return by_code_.find(ascii_upper(trim(code))); }

LessonPtr Lessons::of_class(std::string_view class_id) const {
  for (const auto& [code, lesson] : all()) {
    if (lesson->class_id == class_id) return lesson;
  }
  return nullptr;
}

// A key starts with its lesson's code. Comparing hashes keeps the time that it takes from telling the rest.
LessonPtr Lessons::on_projector(std::string_view key) const {
  const LessonPtr lesson = by_code_.find(key.substr(0, key.find('-')));
  return lesson && hash_token(lesson->projector_key) == hash_token(key) ? lesson : nullptr;
}

LessonPtr Lessons::still_open(const Lesson& earlier) const {
  LessonPtr lesson = find(earlier.code);
  if (!lesson || lesson->id != earlier.id) throw Refusal("not_found", "The lesson has ended.");
  return lesson;
}

rooms::Room& Lessons::add_hall(const Lesson& lesson) const { return rooms_.add(lesson.code, make_hall_director); }

rooms::Room& Lessons::add_table(const Lesson& lesson, int64_t table) const {
  rooms::Room& room = rooms_.add(lesson.key_of_table(table), make_table_director_);
  TableDirector::of(room).use_library(lesson.activity->library);
  return room;
}

LessonPtr Lessons::save(Lesson lesson) {
  lesson.changed = now();
  return save_unused(std::move(lesson));
}

LessonPtr Lessons::save_unused(Lesson lesson) {
  auto write = [id = lesson.id, class_id = lesson.class_id, started = lesson.started, state = lesson.to_text()](
                   store::Database& db) { store::save_lesson(db, id, class_id, started, state); };
  const std::string code = lesson.code;
  return by_code_.put(code, std::move(lesson), std::move(write));
}

void Lessons::erase(const Lesson& lesson) {
  by_code_.erase(lesson.code, [id = lesson.id, class_id = lesson.class_id, started = lesson.started](auto& db) {
    store::save_lesson(db, id, class_id, started, std::nullopt);
  });
}

void Lessons::save_attendance(const Lesson& lesson, const std::string& pupil, const std::string& device) const {
  services().store.write(
      [id = lesson.id, pupil, device](store::Database& db) { store::save_attendance(db, id, pupil, device); });
}

}  // namespace ludus::school
