#include "server/school/lessons/lesson.hpp"

#include <fmt/format.h>

#include "server/games/catalogue.hpp"

namespace ludus::school {
namespace {

WallTime time_in(const Json& millis) { return WallTime(Millis(millis.get<int64_t>())); }

int64_t millis_of(WallTime time) { return time.time_since_epoch().count(); }

// Such fields are left out while they are 0 or false.
template <class Value>
void store_if_set(Json& json, const char* name, Value value) {
  if (value) json[name] = value;
}

}  // namespace

std::string Activity::title() const {
  const games::Board& board = options.board();
  const std::string& game = board.is_overall ? options.game().title : board.title;
  return chapters().empty() ? game : fmt::format("{}, {}", game, games::describe_chapters(chapters()));
}

Lesson Lesson::parse(const std::string& text) {
  const Json json = Json::parse(text);
  Lesson lesson{
      .id = json.at("id"),
      .code = json.at("code"),
      .class_id = json.at("class"),
      .projector_key = json.at("projector"),
      .started = time_in(json.at("started_at")),
      .changed = time_in(json.at("changed_at")),
      .attended = time_in(json.at("attended_at")),
      .is_locked = json.at("locked"),
      .is_paused = json.at("paused"),
      .shows_standings = json.at("standings"),
      .barred = json.at("barred"),
      .earlier_proposals = json.at("proposals"),
      .grouping = {json.value<size_t>("teams", 0), json.value("together", false), json.value<int64_t>("next_goal", 0)}};
  for (const Json& one : json.at("attendees")) {
    lesson.attendees[one.at("pupil")] = {one.at("player"),
                                         one.at("removed"),
                                         one.at("readmitted"),
                                         one.at("new"),
                                         time_in(one.at("movable_until")),
                                         time_in(one.at("seen_at"))};
    if (one.contains("team")) lesson.attendees[one.at("pupil")].team = one.at("team").get<size_t>();
  }
  if (const Json& stored = json.at("activity"); !stored.is_null()) {
    lesson.activity = Activity{
        .number = stored.at("number"),
        .options = games::game_named(stored.at("game").get<std::string>()).read(stored.at("options")).in_a_class(),
        .tables = stored.at("tables"),
        .adjustments = stored.at("adjustments"),
        .goal = stored.value<int64_t>("goal", 0),
        .had_other_teams = stored.value("had_other_teams", false)};
  }
  return lesson;
}

std::string Lesson::to_text() const {
  Json json = {{"id", id},
               {"code", code},
               {"class", class_id},
               {"projector", projector_key},
               {"started_at", millis_of(started)},
               {"changed_at", millis_of(changed)},
               {"attended_at", millis_of(attended)},
               {"barred", barred},
               {"locked", is_locked},
               {"paused", is_paused},
               {"standings", shows_standings},
               {"proposals", earlier_proposals},
               {"attendees", Json::array()},
               {"activity", nullptr}};
  store_if_set(json, "teams", grouping.teams);
  store_if_set(json, "together", grouping.is_together);
  store_if_set(json, "next_goal", grouping.next_goal);
  for (const auto& [pupil, one] : attendees) {
    json["attendees"].push_back({{"pupil", pupil},
                                 {"player", one.player},
                                 {"removed", one.is_removed},
                                 {"readmitted", one.is_readmitted},
                                 {"new", one.is_new},
                                 {"seen_at", millis_of(one.seen)},
                                 {"movable_until", millis_of(one.movable_until)}});
    if (one.team) json["attendees"].back()["team"] = *one.team;
  }
  if (activity) {
    json["activity"] = {{"number", activity->number},
                        {"game", activity->options.game().id},
                        {"options", activity->options.json()},
                        {"tables", activity->tables},
                        {"adjustments", activity->adjustments}};
    store_if_set(json["activity"], "goal", activity->goal);
    store_if_set(json["activity"], "had_other_teams", activity->had_other_teams);
  }
  return ludus::to_text(json);
}

const Attendee* Lesson::find_attendee(const std::string& pupil) const {
  const auto found = attendees.find(pupil);
  return found == attendees.end() ? nullptr : &found->second;
}

Attendee& Lesson::attendee(const std::string& pupil) {
  const auto found = attendees.find(pupil);
  if (found == attendees.end()) throw Refusal("not_found", "That pupil has not joined this lesson.");
  return found->second;
}

std::optional<size_t> Lesson::team_of(const std::string& pupil) const {
  const Attendee* found = find_attendee(pupil);
  return found ? found->team : std::nullopt;
}

std::string Lesson::key_of_table(int64_t table) const { return fmt::format("{}/{}/{}", code, activity->number, table); }

}  // namespace ludus::school
