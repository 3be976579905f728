#include "server/api/pupil_requests.hpp"

#include "common/text/ascii.hpp"
#include "server/api/calendar.hpp"
#include "server/api/school/homework_views.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/game_type.hpp"

namespace ludus::api {
namespace {

using RunningGames = std::set<std::optional<int64_t>>;  // by assignment

Json pupil_on_page(school::School& school, const school::Card& card, const rooms::Player& player) {
  const school::ClassPtr school_class = school.classes().named(card.class_id);
  const school::Pupil& pupil = school_class->pupil(card.pupil);
  const school::LessonPtr lesson = school.lessons().of_class(card.class_id);
  return {{"id", pupil.id},
          {"name", pupil.name},
          {"shown_name", school_class->shown_name(pupil)},
          {"class", school_class->name},
          {"teacher", school.teachers().named(school_class->teacher)->name},
          {"own", card.find_sign_in(player.id)->is_own},
          {"lesson", lesson && !school.timetable().is_at_rest(*lesson) ? Json(lesson->code) : Json()}};
}

Json assignments_on_page(store::Database& database, const school::Learner& learner, const RunningGames& running) {
  Json assignments = Json::array();
  for (const auto& row : store::load_assignments(database, learner.school_class.id, learner.school_class.year)) {
    Json shown = shown_mark(store::find_mark(database, {row.id, learner.pupil}), row, learner.now);
    shown.update(summary_of_assignment(row));
    shown["running"] = running.contains(row.id);
    assignments.push_back(std::move(shown));
  }
  return assignments;
}

std::string pupils_page(store::Database& database, const school::Learner& learner, const Json& pupil,
                        const RunningGames& running) {
  const school::LearnersProgress progress = school::progress_of(database, learner);
  const std::set<WallTime> days = days_practised(database, learner.school_class.id, learner.pupil, learner.now);
  const Json practice = {{"due", progress.due},
                         {"new", progress.never_asked},
                         {"done_today", days.contains(start_of_period("day", learner.now).value())},
                         {"days", days.size()},
                         {"running", running.contains(std::nullopt)}};
  std::string text = "{";
  append_fields(text, "pupil", pupil, "assignments", assignments_on_page(database, learner, running));
  append_fields(text, "chapters", progress.chapters, "practice", practice);
  return text += '}';
}

}  // namespace

Answer show_pupils_page(Context& context, const rooms::PlayerPtr& player, const Fields& /*request*/) {
  const school::CardPtr card = school::require_card(context.school.cards(), *player);
  const school::ClassPtr school_class = context.school.classes().named(card->class_id);
  RunningGames running;
  for (const school::HomeworkDirector* game : context.school.homework().games_of(card->pupil)) {
    if (game->is_running()) running.insert(game->facts().assignment);
  }
  return DatabaseAnswer([school_class, card, running, pupil = pupil_on_page(context.school, *card, *player),
                         words = school::ClassWords(context.words, *school_class),
                         now = context.runtime.wall_time()](store::Database& db) {
    return pupils_page(db, {*school_class, words, card->pupil, now}, pupil, running);
  });
}

Answer enter_class(Context& context, const rooms::PlayerPtr& player, const Fields& request) {
  const school::CardPtr card = context.school.cards().with_code(request.required_text("code"));
  if (!card) {
    throw Refusal("bad_card", "No card has that code. Check each sign, or ask your teacher for a new card.");
  }
  context.school.sign_ins().enter(player, card, request.flag("own").value_or(false));
  return show_pupils_page(context, player, request);
}

Answer leave_class(Context& context, const rooms::PlayerPtr& player, const Fields& /*request*/) {
  context.school.sign_ins().leave(player);
  return "{}";
}

Answer start_assignment(Context& context, const rooms::PlayerPtr& player, const Fields& request) {
  const auto id = parse_integer(request.text_or_number("assignment").value_or(""));
  if (!id) request.refuse("assignment", "must be the id of an assignment");
  return LateAnswer{context.school.homework_starts().start(player, id), true};
}

Answer start_practice(Context& context, const rooms::PlayerPtr& player, const Fields& /*request*/) {
  return LateAnswer{context.school.homework_starts().start(player, std::nullopt), true};
}

}  // namespace ludus::api
