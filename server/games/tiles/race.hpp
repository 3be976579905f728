#pragma once

#include "server/games/tiles/mistakes.hpp"

namespace ludus::games::tiles {

inline constexpr size_t max_racers = 64;
inline constexpr size_t max_moves_per_player = 10'000;
inline constexpr size_t max_listed_mistakes = 200;

inline constexpr int64_t cost_of_wrong_match = 20;
inline constexpr int64_t cost_of_wrong_claim = 5;
inline constexpr std::chrono::seconds time_that_costs_a_point{5};

// The `tiles` of an action, which must name so many different ones. An id may be one that no tile has.
TileIds read_tile_ids(const Json& sent, size_t count);

// What Dracones and Parimpar share: scores, hints, mistakes, standings and endings. Each adds its table, its matches
// and its claims.
class Race : public Referee {
 public:
  using Event = std::variant<Success, Mistake, Hinted, Withdrawn, Arrival>;
  using Decision = DecisionOf<Event>;

  static void read(const Json& sent, AskHint& action);
  Decision decide(const AskHint& action, const Occasion& occasion) const;
  static Withdrawn withdraw(Seat seat, Outcome outcome);

  virtual void apply(const Success& success, const Moment& moment);
  virtual void apply(const Mistake& mistake, const Moment& moment);
  void apply(const Hinted& hinted, const Moment& moment);
  void apply(const Withdrawn& withdrawn, const Moment& moment) { finish(withdrawn.seat, withdrawn.ends, moment); }
  virtual void apply(const Arrival&, const Moment& moment) { racers_.push_back({.arrival = moment.at}); }
  void apply(const TimeUp& time_up, const Moment& moment) { finish(time_up.seat, Status::time_up, moment); }
  void apply(const PaceChange& change, const Moment&) { racers_.at(change.seat).pays_for_time = change.is_usual; }

  virtual void describe(const Success& success, Changes& changes) const;
  virtual void describe(const Mistake& mistake, Changes& changes) const;
  void describe(const Hinted& hinted, Changes& changes) const;
  void describe(const Withdrawn& withdrawn, Changes& changes) const { describe_end(withdrawn.seat, changes); }

  size_t seats() const { return racers_.size(); }
  GameTime time_limit() const { return time_limit_; }
  std::optional<Result> result(Seat seat) const;
  Progress progress(Seat seat) const;
  int64_t running_score(Seat seat, GameTime played) const {
    return racers_[seat].points - played / time_that_costs_a_point;
  }

  virtual std::optional<Attempt> attempt_in(const Success& success) const;
  std::optional<Attempt> attempt_in(const Mistake& mistake) const;
  std::optional<Attempt> attempt_in(const Hinted& hinted) const;

  std::string transcript(std::span<const std::string> names, const Viewer& reader) const;
  Review review(const Library& library) const;

 protected:
  // At one table, the end of one player's game is the end of everybody's.
  Race(const DealtRace& dealt, size_t tile_count, bool is_one_table);

  virtual std::string title() const = 0;
  virtual size_t tiles_left(Seat seat) const = 0;
  virtual bool has_taken(Seat seat, TileId id) const = 0;

  // These throw a Refusal. An id may be one that no tile has.
  virtual void require_readable(Seat seat, TileId id) const = 0;
  virtual void require_seen(TileId /*id*/, const Occasion& /*occasion*/) const {}  // before it may cost points
  void require_moves_left(Seat seat) const;

  static Decision right_move(const Success& success, std::string explanation);
  static Decision wrong_claim(const Mistake& mistake, std::string explanation);
  Decision wrong_match(MoveType type, const Judgement& judgement, const Occasion& occasion) const;

  // The seats besides this one that are playing, and have taken none of the tiles.
  std::vector<Seat> others_with(const TileIds& tiles, Seat seat) const;

  bool is_one_table() const { return is_one_table_; }
  OwnRaceView own_race_view(const Viewer& viewer) const;
  CommonRaceView common_race_view(const Viewer& viewer) const;

 private:
  struct Racer {
    GameTime arrival{};
    bool pays_for_time = true;
    Status status = Status::playing;
    int64_t points = 0;
    GameTime time{};  // played, at the last move or the end
    size_t moves = 0;
    size_t mistake_count = 0;
    size_t setbacks = 0;  // mistakes and hints since the last right move
    std::vector<ListedMistake> mistakes;
    std::optional<size_t> last_claim;  // among the mistakes, if it is listed
    TileIds hinted;                    // each once
    bool has_new_hint = false;         // from the last one that was asked for
    bool has_matched = false;

    bool is_playing() const { return status == Status::playing; }
  };

  latin::CaseOrder case_order() const final { return case_order_; }

  Racer& count_move(Seat seat, int64_t points, const Moment& moment);
  void finish(Seat seat, Status status, const Moment& moment);
  int64_t score_of(Seat seat) const;
  ShownPlayer shown_player(Seat seat) const;
  void describe_score(Seat seat, Changes& changes) const;
  void describe_end(Seat seat, Changes& changes) const;
  std::string account_of(Seat seat, const std::string& name, size_t most_mistakes) const;

  std::vector<Racer> racers_;
  GameTime time_limit_;
  size_t tile_count_;
  bool has_macrons_;
  latin::CaseOrder case_order_;
  Omittable<std::vector<std::string>> adjustments_;
  bool is_one_table_;
};

}  // namespace ludus::games::tiles
