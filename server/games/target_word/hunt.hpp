#pragma once

#include "protocol/fields.hpp"
#include "server/games/game.hpp"
#include "server/games/target_word/probe.hpp"

namespace ludus::games::target_word {

inline constexpr std::chrono::seconds wait_for_absent_player{30};
inline constexpr int max_note_changes = 5000;

// A person typically needs 4 to 6 probes for each letter.
inline constexpr size_t probes_per_letter_until_stuck = 8;

// What a player has written down about one position of their target.
struct Note {
  std::string crossed;
  std::string pinned;  // one letter, or empty
};

struct Hunter {
  std::string target;
  bool is_from_few = false;  // whether so few words were unmarked that the target could be worked out
  std::vector<Probe> probes;
  std::vector<Note> notes;
  std::optional<Outcome> outcome;
  GameTime play_time{};
  int passes = 0;
  int note_changes = 0;
};

struct PassedTurn {
  Seat seat = 0;
  bool has_run_out = false;  // or else its player was away
};

// A game of Target Word. Its parts are in rules.cpp, deal.cpp, view.cpp, review.cpp and transcript.cpp.
class Hunt final : public Game {
 public:
  explicit Hunt(const Event& deal);
  std::unique_ptr<Game> clone() const override { return std::make_unique<Hunt>(*this); }

  Decision decide(Seat seat, const Json& action, GameTime now, const Library& library) const override;
  Event withdraw(Seat seat, Outcome outcome) const override;
  std::optional<GameTime> deadline(Absences absences) const override;
  Events expire() const override;
  Deal deal_to_latecomer(const games::Options& options, const Library& library, const UsedWords& used) const override;
  void apply(const Event& event, GameTime at) override;
  const Timing& timing() const override { return timing_; }

  bool awaits(Seat seat) const override { return turn_ == seat; }
  std::optional<Result> result(Seat seat) const override;
  std::optional<std::string> why_unranked(Seat seat) const override;
  std::optional<GameTime> time_limit() const override;
  Progress progress(Seat seat) const override;

  Json shared_view() const override;
  Json own_view(Seat seat) const override;
  void describe(const Event& event, Changes& changes) const override;

  std::string transcript(std::span<const std::string> names) const override { return transcript_for(names, {}); }
  std::string transcript_for_player(std::span<const std::string> names, Seat seat) const override {
    return transcript_for(names, seat);
  }
  Json review(const Library& library) const override;

 private:
  size_t length() const { return hunters_.front().target.size(); }
  Decision decide_probe(Seat seat, std::string_view typed, const Library& library) const;
  Decision decide_notes(Seat seat, const Fields& action) const;
  void add_hunter(const std::string& target, const Event& deal);
  void end_turn(GameTime at);
  Json shown_players(std::optional<Seat> viewer) const;
  std::string transcript_for(std::span<const std::string> names, std::optional<Seat> reader) const;

  std::vector<Hunter> hunters_;
  Timing timing_;
  bool strict_;
  std::chrono::seconds turn_length_;
  std::optional<Seat> turn_ = 0;
  GameTime turn_started_{};
  GameTime added_to_turn_{};
  std::optional<PassedTurn> passed_;  // if that is how the last turn ended
  bool has_restarted_list_ = false;
};

}  // namespace ludus::games::target_word
