#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/random/random.hpp"
#include "protocol/refusal.hpp"
#include "server/games/event.hpp"
#include "server/games/game_time.hpp"
#include "server/games/library.hpp"
#include "server/games/options.hpp"
#include "server/games/progress.hpp"

namespace ludus::games {

BOOST_DEFINE_ENUM_CLASS(Outcome, finished, gave_up, ended)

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

// What a deal or a move tells those who keep the lists of words.
struct WordReport {
  std::vector<std::string> proposed;  // a player wants these accepted
  std::vector<std::string> used;      // these must not be drawn again
  std::vector<std::string> freed;     // these may be, as their list starts again; it happens before `used`
};

template <class AnyEvent>
struct DecisionOf {
  std::vector<AnyEvent> events;
  std::string reply = "{}";  // a JSON object
  WordReport words;
  std::vector<Seat> could_use_reply;  // the other seats that it would help too
};
using Decision = DecisionOf<Event>;

struct Deal {
  Event event;  // it holds every secret
  WordReport words;
};

// Who looks at a game, and what the room lets them see.
struct Viewer {
  std::optional<Seat> seat;    // none for a spectator
  bool is_paused = false;      // nobody may study the table while the clock stands still
  bool sees_standings = true;  // or else the others' figures are 0
  bool sees_mistakes = true;   // the others', in a transcript

  bool sees_standing_of(Seat other) const { return sees_standings || seat == other; }
};

// One game being played, as its room sees it: a pure state machine that knows no socket, clock, thread or SQL. Only
// `apply` and `tell` change it. adapter.hpp makes one from a game's own class.
class Game {
 public:
  virtual ~Game() = default;
  virtual std::unique_ptr<Game> clone() const = 0;

  // Judges an action of a seat that is still playing. Throws a Refusal.
  virtual Decision decide(Seat seat, const Json& action, GameTime now, const Library& library) const = 0;

  // The event that takes a seat that is still playing out of the game.
  virtual Event withdraw(Seat seat, Outcome outcome) const = 0;

  // The event that adds a seat to a game that is not over. Throws a Refusal.
  virtual Deal deal_to_latecomer(const Options& options, const Library& library, const UsedWords& used) const = 0;

  // What a change of the library does to this game.
  virtual Events follow(const Library& library) const = 0;

  // What an order does to this game, which may be over. Applying these can change results.
  virtual Events obey(const Order& order, GameTime now) const = 0;

  // It may be slow, so it is asked of a copy, on another thread.
  virtual Json computer_action(Seat seat, Strength strength, const Library& library, Random& random) const = 0;

  // With `changes`, these also note what they do to views.
  virtual void apply(const Event& event, const Moment& moment, Changes* changes) = 0;
  virtual void tell(const Notice& notice, const Moment& moment, Changes* changes) = 0;

  virtual size_t seats() const = 0;

  // A game limits its whole time, or its turns, but not both. The limit is at the usual pace, and 0 is none.
  virtual GameTime time_limit() const = 0;
  virtual std::optional<Turn> turn() const = 0;

  // Whether the game is waiting for this seat to act.
  virtual bool awaits(Seat seat) const = 0;

  // Nothing while the seat is still playing. The game is over when every seat has a result.
  virtual std::optional<Result> result(Seat seat) const = 0;
  virtual Progress progress(Seat seat) const = 0;

  // For a seat that is still playing: its score at the usual pace after playing so long, if all may see it.
  virtual std::optional<int64_t> running_score(Seat seat, GameTime played) const = 0;

  // A sentence, if something that happened in play keeps the seat's result from being ranked.
  virtual std::optional<std::string> why_unranked(Seat seat) const = 0;

  // The function, if there is one, throws a Refusal for options that fix a deal which would give this one away.
  virtual std::function<void(const Options&)> guard_against_copies() const = 0;

  // For a finished game: an object of integers that the room adds up over the seat's games, or null.
  virtual Json totals(Seat seat) const = 0;

  // What an event of any kind shows of a player's knowledge.
  virtual std::optional<Attempt> attempt_in(const Event& event) const = 0;

  // Writes the fields of a view's `state`. `common` keeps the text that viewers share: pass the same string, empty at
  // first, for all who see one state of the game.
  virtual void append_view(std::string& text, const Viewer& viewer, std::string& common) const = 0;
  Json view(const Viewer& viewer) const;

  // What the game shows to a whole class at once: an object that names nobody, or null.
  virtual Json stage() const = 0;

  // For a finished game. A transcript leaves out a seat whose name is empty. A review is a JSON object, and may be
  // slow too.
  virtual std::string transcript(std::span<const std::string> names, const Viewer& reader) const = 0;
  virtual std::string review(const Library& library) const = 0;
};

}  // namespace ludus::games
