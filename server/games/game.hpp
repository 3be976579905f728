#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/random/random.hpp"
#include "protocol/json.hpp"
#include "protocol/refusal.hpp"
#include "server/games/changes.hpp"
#include "server/games/library.hpp"
#include "server/games/options.hpp"
#include "server/games/progress.hpp"
#include "server/games/timing.hpp"

namespace ludus::games {

// A JSON object with a "type". Events are stored, and every later release must be able to apply them. So they hold
// outcomes, not inputs to be judged again, and they name seats, never people.
using Event = Json;
using Events = std::vector<Event>;

// For each seat, since when its player has been disconnected.
using Absences = std::span<const std::optional<GameTime>>;

enum class Outcome { finished, gave_up, ended };
NLOHMANN_JSON_SERIALIZE_ENUM(Outcome, {{Outcome::finished, "finished"},
                                       {Outcome::gave_up, "gave_up"},
                                       {Outcome::ended, "ended"}})

enum class Strength { easy, medium, hard };
NLOHMANN_JSON_SERIALIZE_ENUM(Strength,
                             {{Strength::easy, "easy"}, {Strength::medium, "medium"}, {Strength::hard, "hard"}})

struct Result {
  int64_t score = 0;
  Outcome outcome = Outcome::finished;
  GameTime play_time{};
  int64_t waived = 0;  // the points that the time would have cost at the usual pace

  // What the others see, and what places go by. So a pace neither shows nor wins a race.
  int64_t open_score() const { return score - waived; }
};

struct Decision {
  Events events;
  Json reply = Json::object();
  std::optional<std::string> proposal;  // a word that the player wants in the dictionary
};

struct Deal {
  Event event;                         // it holds every secret
  std::vector<std::string> to_mark;    // drawn words that must not be drawn again
  std::vector<std::string> to_unmark;  // the words of a list that starts again; their marks go first
};

// One game being played: a pure state machine that knows no socket, clock, thread or SQL. Only `apply` changes it.
class Game {
 public:
  virtual ~Game() = default;
  virtual std::unique_ptr<Game> clone() const = 0;

  // Judges an action of a seat that is still playing. Throws a Refusal.
  virtual Decision decide(Seat seat, const Json& action, GameTime now, const Library& library) const = 0;

  // The event that takes a seat that is still playing out of the game.
  virtual Event withdraw(Seat seat, Outcome outcome) const = 0;

  // When `expire` is next due, and what happens then.
  virtual std::optional<GameTime> deadline(Absences absences) const = 0;
  virtual Events expire() const = 0;

  // What it does to this game that a proposed word has been approved or rejected.
  virtual Events follow_ruling(const std::string& /*word*/, bool /*is_approved*/) const { return {}; }

  // The event that adds a seat to a game that is not over. Throws a Refusal.
  virtual Deal deal_to_latecomer(const Options& /*options*/, const Library& /*library*/,
                                 const UsedWords& /*used*/) const {
    return {.event = Timing::arrival_event()};
  }

  // It takes the events of Timing too.
  virtual void apply(const Event& event, GameTime at) = 0;
  virtual const Timing& timing() const = 0;

  // Whether the game is waiting for this seat to act.
  virtual bool awaits(Seat seat) const = 0;

  // Nothing while the seat is still playing. The game is over when every seat has a result.
  virtual std::optional<Result> result(Seat seat) const = 0;

  // For a seat that is still playing: its score at that moment and at the usual pace, if all may see it.
  virtual std::optional<int64_t> running_score(Seat /*seat*/, GameTime /*now*/) const { return std::nullopt; }

  // A sentence, if something that happened in play keeps the seat's result from being ranked.
  virtual std::optional<std::string> why_unranked(Seat /*seat*/) const { return std::nullopt; }

  // If the event, which has just been applied, gave its seat a hint or help: the other seats that could use it too.
  virtual std::vector<Seat> could_use_help_in(const Event& /*event*/) const { return {}; }

  // For a finished game: an object of integers that the room adds up over the seat's games, or null.
  virtual Json totals(Seat /*seat*/) const { return nullptr; }

  // The time limit that players are shown.
  virtual std::optional<GameTime> time_limit() const = 0;

  // For a lesson. The event has just been applied.
  virtual Progress progress(Seat seat) const = 0;
  virtual std::optional<Attempt> attempt_in(const Event& /*event*/) const { return std::nullopt; }
  virtual std::vector<std::string> proposed_words() const { return {}; }

  // The `state` of a view is the shared object, with the fields of the viewer's own object added. A field that both
  // have is the viewer's own.
  virtual Json shared_view() const = 0;
  virtual Json own_view(Seat seat) const = 0;
  virtual Json spectator_view() const { return Json::object(); }

  // These take from the shared object, and from a player's own, what nobody may study while the clock stands still.
  virtual void hide_during_pause(Json& /*shared*/) const {}
  virtual void hide_own_during_pause(Json& /*own*/) const {}

  // Sets the others' figures in the shared object to 0. `describe` must send those only with `replace_standing`.
  virtual void hide_standings(Json& /*shared*/, Seat /*viewer*/) const {}

  // What the event, which has just been applied, did to those views.
  virtual void describe(const Event& event, Changes& changes) const = 0;

  // For a finished game. A transcript leaves out a seat whose name is empty. `review` may be slow, and runs on another
  // thread.
  virtual std::string transcript(std::span<const std::string> names) const = 0;
  virtual std::string transcript_for_player(std::span<const std::string> names, Seat /*seat*/) const {
    return transcript(names);  // for a game in which no word is private
  }
  virtual std::string transcript_for_pupil(std::span<const std::string> names, Seat seat) const {
    return transcript_for_player(names, seat);  // for a game in which no mistake is private
  }
  virtual Json review(const Library& library) const = 0;
};

}  // namespace ludus::games
