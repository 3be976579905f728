#include "server/school/lessons/lesson_views.hpp"

#include <algorithm>

#include "server/hosting/hosted_rooms.hpp"
#include "server/school/lessons/entrants.hpp"
#include "server/school/lessons/hall_director.hpp"
#include "server/school/teams/team_views.hpp"

namespace ludus::school {
namespace {

constexpr size_t most_leaders = 10;
constexpr int64_t lowest_place_on_podium = 3;

// At several tables, a time limit is that of one turn. So the class has only the time played.
Json clock_of(const std::vector<rooms::Room*>& tables) {
  Json clock = {{"running", false}, {"ms_left", nullptr}, {"ms_played", 0}};
  for (const rooms::Room* table : tables) {
    const Json own = table->clock().working_view();
    if (table->working().timing.limit()) return own;
    if (own.at("running") == true) clock["running"] = true;
    clock["ms_played"] = std::max(clock.at("ms_played"), own.at("ms_played"));
  }
  return clock;
}

// Nobody may study a question while the clock stands still. The copy that the class sees in overtime would show the
// answers to those who play on.
Json stage_of(const rooms::Room& table) {
  const rooms::RoomState& state = table.working();
  return state.seen_by({}).is_paused() ? Json() : state.game->stage();
}

Json outline_of_activity(const LessonRooms& its, const Lesson& lesson, std::span<const Entrant> entrants) {
  const Activity& activity = *lesson.activity;
  return {{"number", activity.number},
          {"game", activity.options.game().id},
          {"title", activity.title()},
          {"chapters", activity.chapters()},
          {"phase", its.is_class_playing() ? "playing" : "finished"},
          {"progress_unit", activity.options.game().progress_unit},
          {"score_unit", activity.options.board().unit},
          {"clock", clock_of(its.tables())},
          {"goal", shown_goal(lesson, entrants)},
          {"stage", stage_of(*its.tables().front())}};
}

const char* status_at(const LessonSeat& held) {
  if (!held.is_connected()) return "offline";
  const rooms::RoomState& state = held.state();
  if (!state.game) return "waiting";
  if (!state.is_playing(held.seat)) return "finished";
  const Attention& attention = TableDirector::of(*held.room).attention();
  if (attention.is_stuck(held.seat) || state.game->progress(held.seat).is_stuck) return "stuck";
  return attention.is_idle(held.seat) ? "idle" : "playing";
}

Json shown_pupil(const SchoolClass& school_class, const Pupil& pupil, std::string_view player) {
  return {{"id", pupil.id},
          {"name", pupil.name},
          {"shown_name", school_class.shown_name(pupil, player)},
          {"extra_time", pupil.extra_time},
          {"untimed", pupil.untimed}};
}

// The score and the place are the class's. The rest goes on in overtime.
Json play_of(const Entrant& entrant) {
  const auto& [room, seat] = entrant.seat;
  const rooms::RoomState& state = room->working();
  const games::Progress own = state.seen_by(seat).game->progress(seat);
  const int64_t table = facts_of(*state.seating).table;
  return {{"table", table > 0 ? Json(table) : Json()},
          {"done", own.done},
          {"total", value_or_null(own.total)},
          {"score", entrant.open_score.value_or(entrant.progress.score)},
          {"full_score", state.timing.pace(seat).is_usual() ? Json() : Json(own.score)},
          {"mistakes", own.mistakes},
          {"outcome", state.is_playing(seat) ? Json() : value_or_null(outcome_for_class(state, seat))},
          {"rank", value_or_null(entrant.rank)}};
}

Json pupils_for_teacher(School& school, const Lesson& lesson, const SchoolClass& school_class,
                        std::span<const Entrant> entrants) {
  std::map<std::string, const char*> statuses;
  for (const auto& [pupil, attendee] : lesson.attendees) statuses[pupil] = attendee.is_removed ? "removed" : "left";
  for (const LessonSeat& held : school.lessons().rooms_of(lesson).present()) statuses[held.pupil()] = status_at(held);
  std::map<std::string, Json> plays;
  for (const Entrant& entrant : entrants) plays[entrant.seat.pupil()] = play_of(entrant);
  Json pupils = Json::array();
  for (const Pupil& pupil : school_class.pupils) {
    const Attendee* attendee = lesson.find_attendee(pupil.id);
    const store::DeviceRow* device = attendee ? pupil.find_device(attendee->player) : nullptr;
    pupils.emplace_back(shown_pupil(school_class, pupil, device ? device->player : ""))
        .update({{"status", attendee ? statuses.at(pupil.id) : "absent"},
                 {"moving", school.door().is_movable(lesson, pupil.id)},
                 {"device", device ? Json{{"id", device->player}, {"confirmed", device->is_confirmed}} : Json()},
                 {"play", std::move(plays[pupil.id])}});
  }
  return pupils;
}

// Nobody is named for having done nothing, or with a score that shows only their mistakes.
bool is_worth_naming(const Entrant& one) {
  return one.rank && (one.open_score ? *one.open_score > 0 : one.progress.done > 0);
}

Json leaders_among(std::span<const Entrant> entrants) {
  Json leaders = Json::array();
  for (const Entrant& one : entrants) {
    if (!is_worth_naming(one) || leaders.size() == most_leaders) break;
    leaders.push_back({{"rank", *one.rank},
                       {"name", one.seat.occupant().name},
                       {"score", value_or_null(one.open_score)},
                       {"done", one.progress.done},
                       {"total", value_or_null(one.progress.total)}});
  }
  return leaders;
}

Json podium_among(std::span<const Entrant> entrants) {
  Json podium = Json::array();
  for (const Entrant& one : entrants) {
    if (!is_worth_naming(one) || one.rank > lowest_place_on_podium) break;
    podium.push_back({{"rank", *one.rank}, {"name", one.seat.occupant().name}, {"score", one.open_score.value()}});
  }
  return podium;
}

Json activity_for_projector(const LessonRooms& its, const Lesson& lesson, std::span<const Entrant> entrants) {
  size_t players = 0;
  size_t finished = 0;
  size_t stopped = 0;
  size_t done = 0;
  std::optional<size_t> total;
  for (const Entrant& entrant : entrants) {
    if (entrant.seat.occupant().is_struck || entrant.seat.occupant().left) continue;
    ++players;
    if (entrant.outcome) ++(entrant.outcome == "finished" ? finished : stopped);
    done += entrant.progress.done;
    if (entrant.progress.total) total = total.value_or(0) + *entrant.progress.total;
  }
  const bool has_leaders = lesson.ranks_pupils() && lesson.grouping.teams == 0;
  const bool has_podium = has_leaders && !its.is_class_playing();
  Json activity = outline_of_activity(its, lesson, entrants);
  activity.update({{"players", players},
                   {"finished", finished},
                   {"stopped", stopped},
                   {"done", done},
                   {"total", value_or_null(total)},
                   {"leaders", has_leaders ? leaders_among(entrants) : Json::array()},
                   {"podium", has_podium ? podium_among(entrants) : Json::array()}});
  return activity;
}

}  // namespace

Json pupil_of_class(const SchoolClass& school_class, const Pupil& pupil) {
  Json shown = shown_pupil(school_class, pupil, {});
  shown["nicknames"] = nicknames_of(pupil);
  return shown;
}

Json view_for_teacher(School& school, const Lesson& lesson) {
  const LessonRooms its = school.lessons().rooms_of(lesson);
  const ClassPtr school_class = school.classes().named(lesson.class_id);
  const std::vector<Entrant> entrants = entrants_of(its);
  Json view = {{"id", lesson.id},
               {"code", lesson.code},
               {"class", {{"id", school_class->id}, {"name", school_class->name}}},
               {"locked", lesson.is_locked},
               {"paused", lesson.is_paused && its.is_anybody_playing()},
               {"standings", lesson.shows_standings},
               {"teams", teams_for_teacher(lesson, its, *school_class, entrants)},
               {"together", lesson.grouping.is_together},
               {"goal", its.is_class_playing() ? lesson.activity->goal : lesson.grouping.next_goal},
               {"at_rest", school.timetable().is_at_rest(lesson)},
               {"projector", lesson.projector_key},
               {"activity", nullptr},
               {"pupils", pupils_for_teacher(school, lesson, *school_class, entrants)},
               {"knocks", Json::array()},
               {"proposals", school.activities().pending_proposals(lesson)}};
  for (const Knock& knock : school.knocks().at(lesson)) {
    if (!knock.player->link || !school.door().needs_answer(lesson, knock)) continue;
    view["knocks"].push_back({{"id", knock.id},
                              {"name", knock.player->name},
                              {"reason", knock.reason},
                              {"pupil", knock.pupil.empty() ? Json() : Json(knock.pupil)},
                              {"fits", knock.fits}});
  }
  if (!lesson.activity) return view;

  Json& activity = view["activity"] = outline_of_activity(its, lesson, entrants);
  if (!its.is_class_playing() && its.is_anybody_playing()) activity["phase"] = "overtime";
  const games::Options open = lesson.activity->options.without_secrets();
  activity.update({{"options", open.json()},
                   {"options_text", open.type().phrases(open)},
                   {"adjustments", lesson.activity->adjustments},
                   {"unranked_reason", value_or_null(lesson.activity->options.why_unranked())},
                   {"can_add_time", its.has_time_limit()},
                   {"order", Json::array()}});
  for (const Entrant& entrant : entrants) activity["order"].push_back(entrant.seat.pupil());
  return view;
}

Json view_for_projector(School& school, const Lesson& lesson) {
  const LessonRooms its = school.lessons().rooms_of(lesson);
  const std::vector<LessonSeat> present = its.present();
  const ClassPtr school_class = school.classes().named(lesson.class_id);
  const std::vector<Entrant> entrants = entrants_of(its);
  Json names = Json::array();
  for (const LessonSeat& held : lesson.activity ? std::span<const LessonSeat>() : present)
    names.push_back(held.occupant().name);
  return {{"code", lesson.code},
          {"class", school_class->name},
          {"locked", lesson.is_locked},
          {"paused", lesson.is_paused && its.is_class_playing()},
          {"standings", lesson.shows_standings},
          {"teams", teams_for_projector(lesson, its, *school_class, entrants)},
          {"together", lesson.grouping.is_together},
          {"present", present.size()},
          {"names", std::move(names)},
          {"activity", lesson.activity ? activity_for_projector(its, lesson, entrants) : Json()}};
}

Json listed_lessons(School& school) {
  Json summaries = Json::array();
  for (const auto& [code, lesson] : school.lessons().all()) {
    if (lesson->is_locked || !school.classes().named(lesson->class_id)->listed) continue;
    const LessonRooms its = school.lessons().rooms_of(*lesson);
    const std::vector<LessonSeat> present = its.present();
    const rooms::Room& room = lesson->activity ? *its.tables().front() : its.hall();
    const games::Options& options = lesson->activity ? lesson->activity->options : filler_options();
    // It is shown as a lobby, since a pupil can take a seat at any time.
    summaries.emplace_back(hosting::summary_of(room, room.seating(), options, rooms::Phase::lobby))
        .update({{"lesson", facts_of(room.seating()).class_name},
                 {"max_seats", max_pupils_in_a_lesson},
                 {"players", present.size()},
                 {"connected", std::ranges::count_if(present, &LessonSeat::is_connected)}});
  }
  return summaries;
}

}  // namespace ludus::school
