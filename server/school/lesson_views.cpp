#include "server/school/lesson_views.hpp"

#include <algorithm>

#include "server/rooms/views.hpp"

namespace ludus::school {
namespace {

constexpr size_t most_leaders = 10;
constexpr int64_t lowest_place_on_podium = 3;

// How a pupil is getting on in the activity.
struct Entrant {
  Place place;
  games::Progress progress;
  std::optional<games::Result> result;
  std::optional<int64_t> rank;  // across all tables and as the class sees it, for a result with a score to show
};

enum class Viewer { teacher, whole_class };

std::map<std::string, Entrant> entrants_of(const School& school, const Lesson& lesson, Viewer viewer) {
  std::map<std::string, Entrant> entrants;
  std::vector<rooms::Standing> standings;
  const auto standing = [&lesson](const Entrant& one) {
    return rooms::standing_of(one.place.state().seen_by({}).game->result(one.place.seat),
                              lesson.activity->type->board(lesson.activity->options));
  };
  for (const auto& [pupil, place] : school.latest_seats(lesson)) {
    const games::Game& game =
        *place.state().seen_by(viewer == Viewer::teacher ? std::optional(place.seat) : std::nullopt).game;
    const Entrant& entrant = entrants[pupil] = {place, game.progress(place.seat), game.result(place.seat)};
    if (!place.occupant().is_struck) standings.push_back(standing(entrant));
  }
  std::ranges::sort(standings);
  for (auto& [pupil, entrant] : entrants) {
    if (standing(entrant).first != 0 || entrant.place.occupant().is_struck) continue;
    entrant.rank = 1 + (std::ranges::lower_bound(standings, standing(entrant)) - standings.begin());
  }
  return entrants;
}

// At several tables, a time limit is that of one turn. So the class has only the time played.
Json clock_of(const std::vector<rooms::Room*>& tables) {
  Json clock = {{"running", false}, {"ms_left", nullptr}, {"ms_played", 0}};
  for (const rooms::Room* table : tables) {
    const Json own = table->clock_for_class();
    if (table->working().game->timing().limit()) return own;
    if (own.at("running") == true) clock["running"] = true;
    clock["ms_played"] = std::max(clock.at("ms_played"), own.at("ms_played"));
  }
  return clock;
}

Json outline_of_activity(const School& school, const Lesson& lesson) {
  const Activity& activity = *lesson.activity;
  return {{"number", activity.number},
          {"game", activity.type->info().id},
          {"title", activity.title()},
          {"phase", school.is_playing(lesson) ? "playing" : "finished"},
          {"progress_unit", activity.type->info().progress_unit},
          {"score_unit", activity.type->board(activity.options).unit},
          {"clock", clock_of(school.tables(lesson))}};
}

const char* status_at(const Place& place) {
  if (!place.occupant().is_connected()) return "offline";
  const rooms::RoomState& state = place.state();
  if (!state.game) return "waiting";
  if (!state.is_playing(place.seat)) return "finished";
  const rooms::Attention& attention = place.room->attention();
  if (attention.is_stuck(place.seat) || state.game->progress(place.seat).is_stuck) return "stuck";
  return attention.is_idle(place.seat) ? "idle" : "playing";
}

Json shown_pupil(const SchoolClass& school_class, const Pupil& pupil) {
  return {{"id", pupil.id},
          {"name", pupil.name},
          {"shown_name", school_class.shown_name(pupil)},
          {"extra_time", pupil.extra_time},
          {"untimed", pupil.untimed}};
}

Json play_of(const Entrant& entrant) {
  const int64_t table = entrant.place.state().roster->lesson->table;
  return {{"table", table > 0 ? Json(table) : Json()},      {"done", entrant.progress.done},
          {"total", value_or_null(entrant.progress.total)}, {"score", entrant.progress.score},
          {"mistakes", entrant.progress.mistakes},          {"rank", value_or_null(entrant.rank)}};
}

Json pupils_for_teacher(School& school, const Lesson& lesson, const SchoolClass& school_class) {
  std::map<std::string, const char*> statuses;
  for (const auto& [pupil, attendee] : lesson.attendees) statuses[pupil] = attendee.is_removed ? "removed" : "left";
  for (const Place& place : school.present(lesson)) statuses[place.occupant().pupil] = status_at(place);
  const auto entrants = entrants_of(school, lesson, Viewer::teacher);
  Json pupils = Json::array();
  for (const Pupil& pupil : school_class.pupils) {
    pupils.emplace_back(shown_pupil(school_class, pupil))
        .update({{"status", statuses.contains(pupil.id) ? statuses.at(pupil.id) : "absent"},
                 {"moving", school.is_movable(lesson, pupil.id)},
                 {"play", entrants.contains(pupil.id) ? play_of(entrants.at(pupil.id)) : Json()}});
  }
  return pupils;
}

Json leaders_among(std::vector<Entrant> entrants) {
  std::erase_if(entrants, [](const Entrant& one) { return one.progress.done == 0; });
  std::ranges::stable_sort(entrants, {}, [](const Entrant& one) {
    return std::pair(-static_cast<int64_t>(one.progress.done),
                     one.progress.done == one.progress.total ? one.rank.value_or(0) : 0);
  });
  Json leaders = Json::array();
  for (const Entrant& one : std::span(entrants).first(std::min(entrants.size(), most_leaders))) {
    leaders.push_back({{"name", one.place.occupant().name},
                       {"done", one.progress.done},
                       {"total", value_or_null(one.progress.total)}});
  }
  return leaders;
}

// Nobody stands there for having done nothing, or with a score that shows only their mistakes.
Json podium_among(std::vector<Entrant> entrants) {
  std::erase_if(entrants, [](const Entrant& one) {
    return !one.rank || *one.rank > lowest_place_on_podium || one.progress.done == 0 || one.result->open_score() <= 0;
  });
  std::ranges::stable_sort(entrants, {}, &Entrant::rank);
  Json podium = Json::array();
  for (const Entrant& one : entrants) {
    podium.push_back({{"rank", *one.rank}, {"name", one.place.occupant().name}, {"score", one.result->open_score()}});
  }
  return podium;
}

Json activity_for_projector(const School& school, const Lesson& lesson) {
  std::vector<Entrant> entrants;
  size_t players = 0;
  size_t finished = 0;
  size_t done = 0;
  std::optional<size_t> total;
  for (const auto& [pupil, entrant] : entrants_of(school, lesson, Viewer::whole_class)) {
    if (entrant.place.occupant().is_struck) continue;
    entrants.push_back(entrant);
    if (entrant.place.occupant().left) continue;
    ++players;
    if (entrant.result) ++finished;
    done += entrant.progress.done;
    if (entrant.progress.total) total = total.value_or(0) + *entrant.progress.total;
  }
  const bool has_podium = lesson.shows_standings && !school.is_playing(lesson);
  Json activity = outline_of_activity(school, lesson);
  activity.update({{"players", players},
                   {"finished", finished},
                   {"done", done},
                   {"total", value_or_null(total)},
                   {"leaders", lesson.shows_standings ? leaders_among(entrants) : Json::array()},
                   {"podium", has_podium ? podium_among(entrants) : Json::array()}});
  return activity;
}

}  // namespace

Json pupil_of_class(const SchoolClass& school_class, const Pupil& pupil) {
  Json shown = shown_pupil(school_class, pupil);
  shown["nicknames"] = nicknames_of(pupil);
  return shown;
}

Json view_for_teacher(School& school, const Lesson& lesson) {
  const ClassPtr school_class = school.classes().named(lesson.class_id);
  Json view = {{"id", lesson.id},
               {"code", lesson.code},
               {"class", {{"id", school_class->id}, {"name", school_class->name}}},
               {"locked", lesson.is_locked},
               {"paused", lesson.is_paused && school.is_anybody_playing(lesson)},
               {"standings", lesson.shows_standings},
               {"projector", lesson.projector_key},
               {"activity", nullptr},
               {"pupils", pupils_for_teacher(school, lesson, *school_class)},
               {"knocks", Json::array()},
               {"proposals", school.pending_proposals(lesson)}};
  for (const Knock& knock : school.knocks(lesson)) {
    if (knock.reason == "removed" || !knock.player->link) continue;
    view["knocks"].push_back({{"id", knock.id},
                              {"name", knock.player->name},
                              {"reason", knock.reason},
                              {"pupil", knock.pupil.empty() ? Json() : Json(knock.pupil)},
                              {"fits", knock.fits}});
  }
  if (!lesson.activity) return view;

  const rooms::RoomState& first_table = school.tables(lesson).front()->working();
  Json& activity = view["activity"] = outline_of_activity(school, lesson);
  if (!school.is_playing(lesson) && school.is_anybody_playing(lesson)) activity["phase"] = "overtime";
  activity.update({{"options", first_table.roster->options_without_deal()},
                   {"unranked_reason", value_or_null(first_table.why_unranked(std::nullopt))},
                   {"can_add_time", school.can_add_time(lesson)}});
  return view;
}

Json view_for_projector(School& school, const Lesson& lesson) {
  const std::vector<Place> present = school.present(lesson);
  Json names = Json::array();
  for (const Place& place : lesson.activity ? std::span<const Place>() : present)
    names.push_back(place.occupant().name);
  return {{"code", lesson.code},
          {"class", school.classes().named(lesson.class_id)->name},
          {"locked", lesson.is_locked},
          {"paused", lesson.is_paused && school.is_playing(lesson)},
          {"standings", lesson.shows_standings},
          {"present", present.size()},
          {"names", std::move(names)},
          {"activity", lesson.activity ? activity_for_projector(school, lesson) : Json()}};
}

Json listed_lessons(School& school) {
  Json summaries = Json::array();
  for (const auto& [code, lesson] : school.lessons()) {
    if (lesson->is_locked || !school.classes().named(lesson->class_id)->listed) continue;
    const std::vector<Place> present = school.present(*lesson);
    const rooms::Room& room = lesson->activity ? *school.tables(*lesson).front() : school.hall(*lesson);
    // It is shown as a lobby, since a pupil can take a seat at any time.
    summaries.emplace_back(rooms::summary_of(code, room.working()))
        .update({{"phase", rooms::Phase::lobby},
                 {"lesson", room.working().roster->lesson->class_name},
                 {"max_seats", max_pupils_in_a_lesson},
                 {"players", present.size()},
                 {"connected",
                  std::ranges::count_if(present, [](const Place& place) { return place.occupant().is_connected(); })}});
  }
  return summaries;
}

}  // namespace ludus::school
