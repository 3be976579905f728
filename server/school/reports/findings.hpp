#pragma once

#include "server/runtime/runtime.hpp"
#include "server/school/reports/asked_word.hpp"
#include "server/school/reports/weakness.hpp"

namespace ludus::school {

// What a number of attempts show. It only counts, and needs no database.
class Findings {
 public:
  // A lesson, an assignment, or a week of practice. The earlier is the less.
  struct Occasion {
    WallTime at{};
    int64_t lesson = 0;
    int64_t assignment = 0;
    bool is_practice = false;

    auto operator<=>(const Occasion&) const = default;
  };

  // A game that a class played.
  struct Activity {
    Occasion occasion;
    int64_t number = 0;  // in a lesson
    std::string game;

    auto operator<=>(const Activity&) const = default;
  };

  struct WrongMatch {
    std::string game;
    games::Attempt first;
    int64_t count = 0;
    std::set<std::string> pupils;
  };

  struct WeakSkill {
    std::string skill;
    std::string name;
    std::string game;  // the latest that tested it
    Tally tally;
    double weakness = 0;
  };

  // The oldest must come first.
  void add(const Activity& activity, const std::string& pupil, const games::Attempt& attempt);

  SkillTallies skills() const;

  // All that were asked, weakest first.
  std::vector<const AskedWord*> words() const;

  // These come weakest first, from the latest occasions that tested each family of skills.
  std::vector<WeakSkill> weak() const;
  std::vector<std::string> weak_skills() const;

  // The activities of that game in which the weak skills went wrong, newest first.
  std::vector<Activity> activities_behind_weak_skills(const std::string& game) const;

  Totals totals;
  std::map<std::string, Totals> by_pupil;
  std::map<std::pair<std::string, std::string>, int64_t> fails;  // by game and property
  std::map<std::set<std::string>, WrongMatch> wrong_matches;     // by their texts
  std::map<std::pair<std::string, std::string>, int64_t> hints;  // by text and entry

 private:
  using MovesByOccasion = std::map<Occasion, MoveTallies>;

  static std::set<Occasion> latest_of(const MovesByOccasion& tested);
  void add_tiles(const std::string& game, const std::string& pupil, const games::Attempt& attempt);
  std::vector<WeakSkill> weak_among(const MovesByOccasion& tested) const;
  std::string name_of(const std::string& skill) const;

  std::map<std::string, MovesByOccasion> by_family_;
  std::map<std::string, std::string> game_by_skill_;
  std::map<std::string, AskedWord> words_;              // by skill
  std::map<Activity, std::set<std::string>> setbacks_;  // the skills that went wrong
};

}  // namespace ludus::school
