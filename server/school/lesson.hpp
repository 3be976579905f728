#pragma once

#include <set>

#include "server/games/game.hpp"
#include "server/runtime/runtime.hpp"

namespace ludus::school {

// A pupil who has joined. Whether they are there now is up to the rooms.
struct Attendee {
  std::string player;  // their latest device
  bool is_removed = false;
  WallTime movable_until{};
};

struct Activity {
  int64_t number = 0;
  const games::GameType* type = nullptr;
  Json options;
  int64_t tables = 0;
  std::optional<games::Library> library;  // if the tables need one of their own; not stored

  std::string title() const;
};

// An open lesson. Its pupils sit in rooms: at the tables of its activity, or else in its hall.
struct Lesson {
  int64_t id = 0;
  std::string code;  // also the key of the hall
  std::string class_id;
  std::string projector_key;
  WallTime started{};
  WallTime changed{};
  bool is_locked = false;
  bool is_paused = false;
  bool shows_standings = true;
  std::map<std::string, Attendee> attendees;  // by pupil
  std::optional<Activity> activity;
  std::set<std::string> earlier_proposals;  // from the activities before

  static Lesson parse(const std::string& text);
  std::string to_text() const;

  std::string key_of_table(int64_t table) const;  // from 1
};

using LessonPtr = std::shared_ptr<const Lesson>;

}  // namespace ludus::school
