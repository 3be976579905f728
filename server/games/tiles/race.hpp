#pragma once

#include "protocol/fields.hpp"
#include "server/games/game.hpp"
#include "server/games/tiles/face.hpp"

namespace ludus::games::tiles {

inline constexpr size_t max_racers = 64;
inline constexpr size_t max_moves_per_player = 10'000;
inline constexpr size_t max_listed_mistakes = 200;

inline constexpr int64_t cost_of_wrong_match = 20;
inline constexpr int64_t cost_of_wrong_claim = 5;
inline constexpr int64_t cost_of_hint = 3;
inline constexpr std::chrono::seconds time_that_costs_a_point{5};

using TileId = size_t;
using TileIds = std::vector<TileId>;

// Tiles with one reading each: those that make them a match, or else those that come closest.
struct Judgement {
  TileIds tiles;
  std::vector<latin::Slot> readings;
  std::vector<std::string> fails;  // properties

  static Judgement in_event(const Event& mistake);
};

// What Dracones and Parimpar share: scores, time, hints, mistakes, standings and endings. Its parts are in race.cpp,
// mistakes.cpp and attempts.cpp.
//
// A move is one event, with its `seat` and `points`. A mistake also has `"result": "wrong"` and a judgement. A move
// that finishes the game says how in `ends`. A wrong claim that repeats one about the same tiles has `again`: it costs,
// but is no new mistake.
class Race : public Game {
 public:
  Decision decide(Seat seat, const Json& action, GameTime now, const Library& library) const final;
  Event withdraw(Seat seat, Outcome outcome) const final;
  std::optional<GameTime> deadline(Absences /*absences*/) const final { return timing_.deadline(); }
  Events expire() const final;
  void apply(const Event& event, GameTime at) final;
  const Timing& timing() const final { return timing_; }

  bool awaits(Seat seat) const final { return racers_[seat].status == "playing"; }
  std::optional<Result> result(Seat seat) const final;
  std::optional<int64_t> running_score(Seat seat, GameTime now) const final;
  std::optional<GameTime> time_limit() const final;
  Progress progress(Seat seat) const final;
  std::optional<Attempt> attempt_in(const Event& event) const final;
  std::vector<Seat> could_use_help_in(const Event& event) const final;

  Json shared_view() const final;
  Json own_view(Seat seat) const final;
  Json spectator_view() const final;
  void hide_own_during_pause(Json& own) const final;
  void hide_standings(Json& shared, Seat viewer) const final;
  void describe(const Event& event, Changes& changes) const final;

  std::string transcript(std::span<const std::string> names) const final;
  std::string transcript_for_pupil(std::span<const std::string> names, Seat seat) const final;
  Json review(const Library& library) const final;

 protected:
  explicit Race(const Event& deal);

  // The action that takes tiles, and how many it names.
  struct MatchAction {
    std::string_view name;
    size_t size;
  };

  virtual MatchAction match_action() const = 0;
  virtual std::string title() const = 0;

  // These throw a Refusal. An id may be one that no tile has.
  virtual Decision decide_match(Seat seat, const TileIds& ids, GameTime now) const = 0;
  virtual Decision decide_claim(Seat seat, const Fields& action, GameTime now) const = 0;
  virtual void require_readable(Seat seat, TileId id) const = 0;
  virtual void require_seen(Seat /*seat*/, TileId /*id*/, GameTime /*now*/) const {}  // before it may cost points

  // By all the readings of tiles that may be taken together.
  virtual Judgement judge_match(const TileIds& ids) const = 0;

  virtual void add_seat() = 0;
  virtual void apply_move(Seat seat, const Event& move, GameTime at) = 0;
  virtual void describe_move(Seat seat, const Event& move, Changes& changes) const = 0;

  // Whether the end of one player's game is the end of everybody's.
  virtual bool is_one_table() const { return false; }
  virtual size_t tiles_left(Seat seat) const = 0;
  virtual bool has_taken(Seat seat, TileId id) const = 0;

  // The game's own fields in the shared view, and in that of a seat or a spectator.
  virtual Json setting() const = 0;
  virtual Json table_view(std::optional<Seat> seat) const = 0;

  virtual const Face& face(TileId id) const = 0;
  virtual Json described(TileId id) const { return face(id).described(id); }
  virtual std::string verdict_on(const Judgement& wrong_match) const = 0;

  static Event move_event(std::string_view type, Seat seat, int64_t points);
  static Event mistake_event(std::string_view type, Seat seat, int64_t cost, const Judgement& judgement);
  static Decision right_move(Event move, const std::string& explanation);
  static Decision wrong_claim(Event mistake, const std::string& explanation);
  Decision wrong_match(Seat seat, const Judgement& judgement, GameTime now) const;

  size_t seats() const { return racers_.size(); }
  void describe_standing(Seat seat, Changes& changes) const;

 private:
  int64_t score_at_usual_pace(Seat seat) const;
  std::string account_of(Seat seat, const std::string& name, size_t most_mistakes) const;

  struct Mistake {
    Event event;
    GameTime at;
  };

  struct Racer {
    std::string status = "playing";
    int64_t points = 0;
    GameTime time{};  // played, at the last move or the end
    size_t moves = 0;
    size_t mistake_count = 0;
    size_t setbacks = 0;  // mistakes and hints since the last right move
    std::vector<Mistake> mistakes;
    std::optional<size_t> last_claim;  // among the mistakes, if it is listed
    TileIds hinted;                    // each once
    bool has_new_hint = false;         // from the last move
    bool has_matched = false;
  };

  // race.cpp
  void note_move(const Event& move, GameTime at);
  int64_t score_of(Seat seat) const;
  void finish(Seat seat, const std::string& status, GameTime at);
  Json standing_of(Seat seat) const;

  // mistakes.cpp
  Decision decide_hint(Seat seat, TileId id, GameTime now) const;
  Json shown_hint(TileId id) const;
  Json shown_hints(Seat seat) const;
  static void note_mistake(Racer& racer, const Event& mistake, GameTime at);
  Json shown_mistake(const Mistake& mistake) const;

  std::vector<Racer> racers_;
  size_t still_playing_;
  Timing timing_;
  size_t tile_count_;
  bool has_macrons_;
};

}  // namespace ludus::games::tiles
