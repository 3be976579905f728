#pragma once

#include "server/games/bog/copies.hpp"
#include "server/games/bog/solution.hpp"

namespace ludus::games::bog {

inline constexpr size_t max_words_per_player = 5000;
inline constexpr size_t max_proposals_per_player = 20;
inline constexpr size_t longest_proposal = 100;

// What a search for the path of a text that a player made up may cost: about a millisecond.
inline constexpr size_t guesses_for_typed_text = 300;

// A round of Bog.
class Round {
 public:
  using Dealt = bog::Dealt;
  using Action = std::variant<Enter, Propose, Done>;
  using Event = std::variant<Found, Proposed, Ruled, Stop, Arrival>;
  using Decision = DecisionOf<Event>;

  explicit Round(const Dealt& dealt);

  Decision decide(const Enter& action, const Occasion& occasion) const;
  Decision decide(const Propose& action, const Occasion& occasion) const;
  static Decision decide(const Done&, const Occasion& occasion) { return {.events = {Stop{occasion.seat}}}; }
  std::vector<Event> follow(const Library& library) const;

  void apply(const Found& find, const Moment&);
  void apply(const Proposed& proposed, const Moment&);
  void apply(const Ruled& ruling, const Moment&);
  void apply(const Stop& stop, const Moment& moment);
  void apply(const Arrival&, const Moment&) { searchers_.emplace_back(); }

  void describe(const Found& find, Changes& changes) const;
  void describe(const Proposed& proposed, Changes& changes) const;
  void describe(const Stop& stop, Changes& changes) const;

  size_t seats() const { return searchers_.size(); }
  GameTime time_limit() const { return std::chrono::seconds(terms_.seconds); }
  std::optional<Result> result(Seat seat) const;
  Progress progress(Seat seat) const;
  std::optional<std::string> why_unranked(Seat seat) const;
  std::optional<Attempt> attempt_in(const Found& find) const;
  Totals totals(Seat seat) const;
  auto guard_against_copies() const { return guard_against_copies_of(terms_.board); }

  OwnView view(const Viewer& viewer) const;
  CommonView common_view(const Viewer& viewer) const;
  bool sees_more(Seat seat) const;
  std::string transcript(std::span<const std::string> names, const Viewer& reader) const;
  Review review(const Library& library) const;

 private:
  struct Searcher {
    std::vector<Found> finds;
    std::vector<Proposal> proposals;
    std::optional<Outcome> outcome;
    GameTime play_time{};
    bool played_with_unchecked_word = false;
  };

  bool is_over() const { return stopped_ == seats(); }
  std::span<const Found> finds_of(std::optional<Seat> seat) const;
  const Proposal* proposal_of(Seat seat, const std::string& word) const;
  std::string playable_word(Seat seat, std::string_view typed) const;
  std::string letters_of(std::string_view word) const;
  [[noreturn]] void refuse_word(const char* code, const std::string& predicate, std::string_view typed,
                                const char* reason = "") const;
  Decision scoring(Seat seat, const std::string& word, Omittable<Verdict> status = {}) const;
  void add_approval(std::vector<Event>& events, const std::string& word, bool is_unchecked) const;
  int64_t points_of(const Found& find) const;
  int64_t score_of(Seat seat) const;
  double share_of(Seat seat) const;
  std::string_view status_of(Seat seat) const;

  Terms terms_;
  Grid grid_;
  Solution solution_;
  std::vector<Searcher> searchers_;
  size_t stopped_ = 0;
};

}  // namespace ludus::games::bog
