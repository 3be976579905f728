#pragma once

#include "server/games/target_word/wordbook.hpp"

namespace ludus::games::target_word {

inline constexpr int max_note_changes = 5000;

// A person typically needs 4 to 6 probes for each letter.
inline constexpr size_t probes_per_letter_until_stuck = 8;

// A game of Target Word.
class Hunt {
 public:
  using Dealt = target_word::Dealt;
  using Action = std::variant<Play, Note>;
  using Event = std::variant<Probed, Noted, Withdrawn, Latecomer>;
  using Decision = DecisionOf<Event>;

  explicit Hunt(const Dealt& dealt);

  void read(const Json& sent, Note& note) const;
  Decision decide(const Play& action, const Occasion& occasion) const;
  Decision decide(const Note& note, const Occasion& occasion) const;
  static Withdrawn withdraw(Seat seat, Outcome outcome) { return {seat, outcome}; }
  Deal deal_to_latecomer(const games::Options& options, const Library& library, const UsedWords& used) const;
  std::optional<Play> computer_action(Seat seat, Strength strength, const Library& library, Random& random) const;

  void apply(const Probed& probed, const Moment& moment);
  void apply(const Noted& noted, const Moment&);
  void apply(const Withdrawn& withdrawn, const Moment& moment);
  void apply(const Latecomer& latecomer, const Moment&) { add_hunter(latecomer.target, latecomer.glosses, latecomer); }
  void apply(const TimeUp& time_up, const Moment& moment);

  void describe(const Probed& probed, Changes& changes) const;
  void describe(const Noted& noted, Changes& changes) const;
  void describe(const TimeUp& time_up, Changes& changes) const;

  size_t seats() const { return hunters_.size(); }
  std::optional<Turn> turn() const { return turn_; }
  std::optional<Result> result(Seat seat) const;
  Progress progress(Seat seat) const;
  std::optional<std::string> why_unranked(Seat seat) const;
  std::optional<Attempt> attempt_in(const Probed& probed) const;

  OwnView view(const Viewer& viewer) const;
  CommonView common_view(const Viewer& viewer) const;
  bool sees_more(Seat seat) const { return std::ranges::any_of(hunters_[seat].probes, &Probe::is_private); }
  std::string transcript(std::span<const std::string> names, const Viewer& reader) const;
  Review review(const Library& library) const;

 private:
  struct Hunter {
    std::string target;
    Omittable<Meanings> glosses;
    bool is_from_few = false;
    std::vector<Probe> probes;
    std::vector<ShownNote> notes;
    std::optional<Outcome> outcome;
    GameTime play_time{};
    int passes = 0;
    int note_changes = 0;
  };

  size_t length() const { return hunters_.front().target.size(); }
  bool is_latin() const { return wordbook_->language() == Language::latin; }
  std::optional<Seat> seat_to_move() const { return turn_ ? std::optional(turn_->seat) : std::nullopt; }
  void add_hunter(const std::string& target, const Omittable<Meanings>& glosses, const Draw& draw);
  void end_turn(GameTime at);
  void describe_turn(Changes& changes) const;
  ShownPlayer shown_player(Seat seat, const Viewer& viewer) const;

  std::shared_ptr<const Wordbook> wordbook_;
  std::vector<Hunter> hunters_;
  bool strict_;
  bool has_few_words_;  // so any letters are a probe, whatever the options say
  std::optional<Turn> turn_;
  std::optional<PassedTurn> passed_;  // if that is how the last turn ended
  bool has_restarted_list_ = false;
};

}  // namespace ludus::games::target_word
