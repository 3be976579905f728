#pragma once

#include <set>

#include "server/games/game.hpp"
#include "server/runtime/runtime.hpp"
#include "server/school/teams/grouping.hpp"

namespace ludus::school {

inline constexpr std::chrono::hours time_until_rest{1};

// A pupil who has joined. Whether they are there now is up to the rooms.
struct Attendee {
  std::string player;  // their latest device
  bool is_removed = false;
  bool is_readmitted = false;  // and not back yet
  bool is_new = false;         // they made their name in this lesson, and have had no seat in an earlier game of it
  WallTime movable_until{};
  WallTime seen{};  // when that device was last connected
  std::optional<size_t> team;
};

struct Activity {
  int64_t number = 0;
  games::Options options;
  int64_t tables = 0;
  std::vector<std::string> adjustments;
  std::optional<games::Library> library;  // if the tables need one of their own; not stored
  int64_t goal = 0;                       // the teacher's, for a class that works together
  bool had_other_teams = false;           // they have been changed since it ended

  std::string title() const;
  std::vector<std::string> chapters() const { return options.json().value("chapters", std::vector<std::string>()); }
  bool is_led() const { return options.json().value("led", false); }
};

// A latecomer to a game of several tables needs a new deal from the list, and a target list also gives probes.
inline bool needs_its_list_in_play(const games::Options& options) {
  return options.json().contains("target_list") ||
         (options.json().contains("vocabulary") && options.game().is_in_turns);
}

// An open lesson. Its pupils sit in rooms: at the tables of its activity, or else in its hall.
struct Lesson {
  int64_t id = 0;
  std::string code;  // also the key of the hall
  std::string class_id;
  std::string projector_key;
  WallTime started{};
  WallTime changed{};   // by a join, a move or the teacher
  WallTime attended{};  // when a pupil was last connected, or the teacher's page or the projector open
  bool is_locked = false;
  bool is_paused = false;
  bool shows_standings = true;
  std::map<std::string, Attendee> attendees;  // by pupil
  std::set<std::string> barred;               // devices that were removed, and whose pupil is back on another
  std::optional<Activity> activity;
  std::set<std::string> earlier_proposals;  // from the activities before
  Grouping grouping;

  static Lesson parse(const std::string& text);
  std::string to_text() const;

  const Attendee* find_attendee(const std::string& pupil) const;
  Attendee& attendee(const std::string& pupil);  // throws a Refusal
  std::optional<size_t> team_of(const std::string& pupil) const;
  bool ranks_pupils() const { return shows_standings && !grouping.is_together; }  // on their own screens
  std::string key_of_table(int64_t table) const;                                  // from 1
};

using LessonPtr = std::shared_ptr<const Lesson>;

}  // namespace ludus::school
