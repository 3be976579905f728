#include "server/school/school.hpp"

#include <fmt/format.h>

#include "common/random/token.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/words/lists/owned_lists.hpp"

namespace ludus::school {

School::School(Runtime& runtime, store::Store& store, words::WordBank& words, rooms::Rooms& rooms)
    : runtime_(runtime),
      store_(store),
      words_(words),
      rooms_(rooms),
      teachers_(store),
      classes_(store),
      lessons_(store),
      last_lesson_id_(store::load_last_lesson_id(store.database())),
      // So that a page from before a restart does not name a later knock.
      last_knock_id_(runtime.wall_time().time_since_epoch().count()),
      awake_since_(runtime.wall_time()),
      clock_gap_(runtime.wall_time().time_since_epoch() - runtime.now().time_since_epoch()) {
  for (const std::string& state : store::load_open_lessons(store.database())) {
    try {
      Lesson lesson = Lesson::parse(state);
      const std::string& teacher = teachers_.named(classes_.named(lesson.class_id)->teacher)->id;
      if (auto& activity = lesson.activity; activity && activity->needs_its_list_in_play()) {
        activity->library =
            words.lists().with_chosen_lists(store.database(), words::owners_for_class(lesson.class_id, teacher),
                                            activity->options.json(), words.library());
      }
      hall(lesson);
      for (rooms::Room* table : tables(lesson)) table->use_library(lesson.activity->library);
      lessons_.load(lesson.code, lesson);
    } catch (const std::exception& error) {
      throw store::StorageError(fmt::format("a lesson is damaged: {}", printable(error.what())));
    }
  }
}

LessonPtr School::find_lesson(std::string_view code) const { return lessons_.find(ascii_upper(trim(code))); }

LessonPtr School::lesson_of(std::string_view class_id) const {
  for (const auto& [code, lesson] : lessons()) {
    if (lesson->class_id == class_id) return lesson;
  }
  return nullptr;
}

// A key starts with its lesson's code. Comparing hashes keeps the time that it takes from telling the rest.
LessonPtr School::lesson_on_projector(std::string_view key) const {
  const LessonPtr lesson = lessons_.find(key.substr(0, key.find('-')));
  return lesson && hash_token(lesson->projector_key) == hash_token(key) ? lesson : nullptr;
}

LessonPtr School::save(Lesson lesson) {
  lesson.changed = runtime_.wall_time();
  return put(std::move(lesson));
}

LessonPtr School::put(Lesson lesson) {
  auto write = [id = lesson.id, class_id = lesson.class_id, started = lesson.started, state = lesson.to_text()](
                   store::Database& db) { store::save_lesson(db, id, class_id, started, state); };
  const std::string code = lesson.code;
  return lessons_.put(code, std::move(lesson), std::move(write));
}

LessonPtr School::open_lesson(const std::string& class_id) {
  LessonPtr open = lesson_of(class_id);
  if (open && !is_at_rest(*open)) return open;
  const std::string code = rooms_.unused_code();
  if (open) end_lesson(*open);
  LessonPtr lesson = save({.id = ++last_lesson_id_,
                           .code = code,
                           .class_id = class_id,
                           .projector_key = code + '-' + new_token(),
                           .started = runtime_.wall_time(),
                           .attended = runtime_.wall_time()});
  rooms_.add(code).open(roster_for(*lesson, 0));
  return lesson;
}

void School::change_lesson(const Lesson& before, Lesson changed) {
  if (changed.is_paused && !before.is_paused) require_playing(before);
  const LessonPtr lesson = save(std::move(changed));
  refresh(*lesson);
  if (before.is_locked && !lesson->is_locked) {
    try_knocks_again(lesson->code, [](const Knock& knock) { return knock.reason == "door_locked"; });
  }
}

void School::end_lesson(const Lesson& lesson) {
  for (rooms::Room* table : tables(lesson)) table->close(rooms::Parting::closed);
  hall(lesson).close(rooms::Parting::closed);
  send_knockers_away(lesson, rooms::Parting::closed, [](const Knock&) { return true; });
  knocks_.erase(lesson.code);
  watched_.erase(lesson.code);
  lessons_.erase(lesson.code,
                 [id = lesson.id, class_id = lesson.class_id, started = lesson.started](store::Database& db) {
                   store::save_lesson(db, id, class_id, started, std::nullopt);
                 });
}

void School::class_changed(const std::string& class_id) {
  if (const LessonPtr lesson = lesson_of(class_id)) refresh(*lesson);
}

void School::merge_pupil(const std::string& class_id, const std::string& pupil, const std::string& into) {
  if (const LessonPtr lesson = lesson_of(class_id); lesson && lesson->attendees.contains(pupil)) {
    throw Refusal("in_a_game", fmt::format("{} has joined the lesson that is open. End it, and then merge them.",
                                           classes_.named(class_id)->pupil(pupil).name));
  }
  classes_.merge_pupil(class_id, pupil, into);
  rooms_.top_tens().follow_change();
}

void School::drop_from_lesson(const std::string& class_id, const std::string& pupil) {
  if (const LessonPtr lesson = lesson_of(class_id)) {
    if (const auto place = place_of(*lesson, pupil))
      place->room->send_out(*place->occupant().player, rooms::Parting::left);
    send_knockers_away(*lesson, rooms::Parting::not_admitted,
                       [&pupil](const Knock& knock) { return knock.pupil == pupil; });
    Lesson changed = *lesson;
    changed.attendees.erase(pupil);
    save(std::move(changed));
  }
}

}  // namespace ludus::school
