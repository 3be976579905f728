#pragma once

#include <set>

#include "server/games/progress.hpp"
#include "server/rooms/standings.hpp"
#include "server/store/lessons.hpp"

namespace ludus::school {

struct Tally {
  int64_t right = 0;
  int64_t wrong = 0;
  int64_t hints = 0;
  int64_t missed = 0;

  void count(std::string_view kind);
  Tally& operator+=(const Tally& other);
};

using SkillTallies = std::map<std::string, Tally>;

// A stored attempt with its JSON read. It has no seat.
games::Attempt attempt_in(const store::AttemptRow& row);

// A result with its place in the whole class, as the podium had it.
struct PlacedResult : store::LessonResult {
  std::optional<int64_t> rank;  // nothing without a score
};

// What a class, or a part of it, got right and wrong. It is slow to make, and so is made on the pool.
struct Report {
  // Throws a `not_found` Refusal if the class had no such lesson.
  Report(store::Database& database, const store::Scope& scope);

  struct WrongMatch {
    std::string game;
    games::Attempt first;
    int64_t count = 0;
    std::set<std::string> pupils;
  };

  struct WeakSkill {
    std::string skill;
    std::string game;  // the latest that tested it
    Tally tally;
  };

  SkillTallies skills() const;

  // These come weakest first, from the latest lessons that tested each family of skills.
  std::vector<WeakSkill> weak() const;
  std::vector<std::string> weak_skills() const;

  // The options of the games of that kind in which the weak skills went wrong, newest first.
  std::vector<Json> options_behind_weak_skills(store::Database& database, const std::string& game) const;

  int64_t number_of(int64_t lesson) const;

  Tally totals;
  std::map<std::pair<std::string, std::string>, int64_t> fails;  // by game and property
  std::map<std::set<std::string>, WrongMatch> wrong_matches;     // by their texts
  std::map<std::pair<std::string, std::string>, int64_t> hints;  // by text and entry
  std::map<std::string, Tally> by_pupil;                         // all who attended
  std::map<std::string, int64_t> games_by_pupil;
  std::vector<PlacedResult> results;  // by activity, and best first

  // The scope's lesson does not narrow these.
  std::vector<store::HeldLesson> lessons;
  std::map<int64_t, Tally> by_lesson;

 private:
  void add(const store::AttemptRow& row);
  void add_results(const std::vector<store::LessonResult>& of_class, const std::optional<std::string>& only_pupil);

  std::map<int64_t, int64_t> lesson_numbers_;
  std::map<std::string, std::map<int64_t, SkillTallies>> by_family_;  // and then by lesson
  std::map<std::string, std::string> game_by_skill_;

  // The skills that went wrong, by game, lesson and activity.
  std::map<std::tuple<std::string, int64_t, int64_t>, std::set<std::string>> setbacks_;
};

}  // namespace ludus::school
