#pragma once

#include "server/games/game_type.hpp"
#include "server/school/reports/findings.hpp"

namespace ludus::bench {

// One lesson of a simulated class, all of whose pupils share a few weak skills. It plays the real games, and gives
// their attempts to the report's own counting.
class Lesson {
 public:
  static constexpr size_t pupils = 30;
  static constexpr size_t games_played = 3;
  static constexpr size_t weaknesses = 3;
  static constexpr size_t percent_missed_if_weak = 60;
  static constexpr size_t percent_of_slips = 10;

  // The weaknesses are drawn from these skills before anything is dealt.
  Lesson(const games::GameType& type, games::Options options, games::Library library, std::vector<std::string> skills,
         uint64_t seed);

  const games::Options& options() const { return options_; }
  games::Library library() const { return library_.with_last_asked(last_asked_); }

  games::Event seeded_deal();
  void start(const games::Event& deal);
  bool is_playing(games::Seat seat) const { return !game_->result(seat); }
  games::Events act(games::Seat seat, const Json& action);

  // For a move that takes these skills: the place of the one in which the pupil errs, if they do.
  std::optional<size_t> draw_error(std::span<const std::string> skills);

  Random& random() { return random_; }
  template <class Item>
  const Item& any_of(const std::vector<Item>& items) {
    return items.at(random_.below(items.size()));
  }

  bool has_met_every_weakness() const { return met_ == weak_; }

  // How many of the weaknesses are in as many first places of the report.
  size_t weaknesses_found() const;

 private:
  bool has_chance(size_t percent) { return random_.below(100) < percent; }

  const games::GameType& type_;
  games::Options options_;
  games::Library library_;
  games::LastAsked last_asked_;
  Random random_;
  std::set<std::string> weak_;
  std::set<std::string> met_;
  std::unique_ptr<games::Game> game_;
  school::Findings::Activity activity_;
  school::Findings findings_;
};

// All that those options can deal.
std::vector<std::string> skills_of_verba(const games::Options& options, const games::Library& library);
std::vector<std::string> skills_of_dracones(const games::Options& options, const games::Library& library);
std::vector<std::string> skills_of_parimpar(const games::Options& options, const games::Library& library);

// Each deals the lesson's next game, and lets every pupil play it to the end.
void play_verba(Lesson& lesson);
void play_dracones(Lesson& lesson);
void play_parimpar(Lesson& lesson);

}  // namespace ludus::bench
