#pragma once

#include <map>
#include <set>

#include "server/games/bog/options.hpp"
#include "server/games/game.hpp"

namespace ludus::games::bog {

inline constexpr size_t max_words_per_player = 5000;
inline constexpr size_t max_proposals_per_player = 20;
inline constexpr size_t longest_proposal = 100;

struct Find {
  std::string word;
  int64_t points = 0;

  bool is_private() const { return Library::is_unfit(word); }
};

struct Proposal {
  std::string word;
  std::string status = "pending";
};

struct Searcher {
  std::vector<Find> finds;
  std::vector<Proposal> proposals;
  std::optional<Outcome> outcome;
  GameTime play_time{};
  bool played_with_unchecked_word = false;

  const Proposal* proposal_of(const std::string& word) const;
};

// A word on the board, as the final list shows it.
struct ListedWord {
  std::string_view word;
  bool is_common = false;
  std::span<const Seat> found_by;
};

// A round of Bog. Its parts are in rules.cpp, proposals.cpp, view.cpp and transcript.cpp.
class Round final : public Game {
 public:
  explicit Round(const Event& deal);
  std::unique_ptr<Game> clone() const override { return std::make_unique<Round>(*this); }

  Decision decide(Seat seat, const Json& action, GameTime now, const Library& library) const override;
  Event withdraw(Seat seat, Outcome outcome) const override;
  std::optional<GameTime> deadline(Absences /*absences*/) const override { return timing_.deadline(); }
  Events expire() const override;
  Events follow_ruling(const std::string& word, bool is_approved) const override;
  void apply(const Event& event, GameTime at) override;
  const Timing& timing() const override { return timing_; }

  bool awaits(Seat seat) const override { return !searchers_[seat].outcome; }
  std::optional<Result> result(Seat seat) const override;
  std::optional<std::string> why_unranked(Seat seat) const override;
  Json totals(Seat seat) const override;
  std::optional<GameTime> time_limit() const override;
  Progress progress(Seat seat) const override;
  std::vector<std::string> proposed_words() const override;

  Json shared_view() const override;
  Json own_view(Seat seat) const override;
  Json spectator_view() const override { return view_of({}); }
  void hide_during_pause(Json& shared) const override { shared["board"] = nullptr; }
  void hide_standings(Json& shared, Seat viewer) const override;
  void describe(const Event& event, Changes& changes) const override;

  std::string transcript(std::span<const std::string> names) const override { return transcript_for(names, {}); }
  std::string transcript_for_player(std::span<const std::string> names, Seat seat) const override {
    return transcript_for(names, seat);
  }
  Json review(const Library& library) const override;

 private:
  // What the deal fixed, which copies of the round share.
  struct Dealt {
    Options options;
    Grid grid;
    WordList common;
    WordList rare;
    WordList unfit;      // these score, but only their finder sees them
    int64_t points = 0;  // of the others
  };

  // What a board holds.
  struct Worth {
    int64_t words = 0;
    int64_t points = 0;
  };

  // rules.cpp
  bool is_over() const { return still_searching_ == 0; }
  bool knows(const std::string& word) const;
  std::string playable_word(Seat seat, std::string_view typed) const;
  Decision accept(Seat seat, const std::string& word) const;
  static Event find_event(Seat seat, const std::string& word);
  void stop(Seat seat, Outcome outcome, GameTime at);
  int64_t points_of(const Find& find) const;
  int64_t score_of(const Searcher& searcher) const;
  Worth worth_for(std::optional<Seat> viewer) const;

  // proposals.cpp
  Decision decide_proposal(Seat seat, const std::string& word, const Library& library) const;
  std::vector<Seat> waiting_for(const std::string& word) const;
  void apply_ruling(const Event& ruling);

  // view.cpp
  Json view_of(const Searcher& searcher) const;
  double share_of(Seat seat) const;
  std::vector<ListedWord> final_list(std::optional<Seat> viewer) const;
  Json solution_for(std::optional<Seat> viewer) const;

  // transcript.cpp
  std::string transcript_for(std::span<const std::string> names, std::optional<Seat> reader) const;

  std::shared_ptr<const Dealt> dealt_;
  std::vector<Searcher> searchers_;
  size_t still_searching_;
  Timing timing_;
  std::map<std::string, std::vector<Seat>, std::less<>> finders_;  // in order of seat
  std::set<std::string> approved_;                                 // since the deal
};

}  // namespace ludus::games::bog
