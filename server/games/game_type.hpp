#pragma once

#include <functional>

#include "server/games/adapter.hpp"
#include "server/games/option_table.hpp"
#include "server/games/options.hpp"

namespace ludus::games {

// A kind of game. Each derives from GameTypeWith, below.
class GameType {
 public:
  virtual ~GameType() = default;
  const Description& description() const { return description_; }

  // Both throw a `bad_option` Refusal. Reading looks at the options alone. New ones are then checked against the
  // words, which also puts them in the form in which they are kept.
  virtual Options read(const Json& options) const = 0;
  virtual Options checked(const Options& options, const Library& library) const = 0;

  // With the defaults that depend on the number of players.
  virtual Options for_seats(const Options& options, size_t seats) const = 0;

  virtual std::vector<std::string> phrases(const Options& options) const = 0;
  virtual RulesText rules(const Options& options) const = 0;

  // Sentences that say how a game with these checked options fits itself to few words.
  virtual std::vector<std::string> adjustments(const Options& /*options*/, const Library& /*library*/) const {
    return {};
  }

  // The options as they were sent, leaning towards those weak skills, weakest first, that suit the game. What they
  // leave open comes from `played`: the options of the games in which the mistakes were made, newest first. Throws a
  // Refusal if no skill suits.
  virtual Json aimed_at(const Json& /*asked*/, std::span<const std::string> /*weak*/,
                        std::span<const Json> /*played*/) const {
    throw Refusal("bad_option", "This game cannot be aimed at weak forms.");
  }

  // The slow part of dealing, if there is one: work for another thread, whose value `deal` gets as `prepared`.
  virtual std::function<Event()> preparation(const Options& /*options*/, const Library& /*library*/) const {
    return nullptr;
  }

  // This and the preparation throw a Refusal if no deal can be made.
  virtual Deal deal(const Options& options, size_t seats, const Library& library, const UsedWords& used,
                    const Event& prepared) const = 0;
  virtual std::unique_ptr<Game> start(const Event& deal) const = 0;

  // An event of this game, or its deal, from the form in which it is stored.
  virtual Event read_event(const Json& stored) const = 0;

 protected:
  GameType(Description description, std::vector<OptionDescription> options) : description_(std::move(description)) {
    description_.options = std::move(options);
  }

 private:
  Description description_;
};

// A kind of game whose options are the struct Chosen, which `Chosen::table()` describes. Rules is the class
// that plays it, as adapter.hpp says.
template <class Chosen, class Rules>
class GameTypeWith : public GameType {
 public:
  Options read(const Json& options) const final { return wrap(Chosen::table().read(options)); }

  Options checked(const Options& options, const Library& library) const final {
    Chosen chosen = options.as<Chosen>();
    check(chosen, library);
    return wrap(std::move(chosen));
  }

  Options for_seats(const Options& options, size_t seats) const final {
    std::optional<Chosen> filled = with_defaults(options.as<Chosen>(), seats);
    return filled ? wrap(std::move(*filled)) : options;
  }

  std::vector<std::string> phrases(const Options& options) const final {
    return Chosen::table().phrases(options.as<Chosen>());
  }

  RulesText rules(const Options& options) const final { return rules_text(options.as<Chosen>()); }

  std::unique_ptr<Game> start(const Event& deal) const final {
    return std::make_unique<Adapter<Rules>>(deal.as<Dealt>());
  }

  Event read_event(const Json& stored) const final {
    return has_constants_of<Dealt>(stored) ? Event::of(stored.get<Dealt>())
                                           : Event::of(stored.get<typename Rules::Event>());
  }

 protected:
  using Dealt = Rules::Dealt;

  // For a game whose preparation makes the whole deal but for the number of seats.
  static Deal with_seats(const Event& prepared, size_t seats) {
    Dealt dealt = prepared.as<Dealt>();
    dealt.seats = seats;
    return {.event = Event::of(std::move(dealt))};
  }

  explicit GameTypeWith(Description description) : GameType(std::move(description), Chosen::table().descriptions()) {}

  // It has nothing about keys or screens, which differ from client to client.
  virtual RulesText rules_text(const Chosen& chosen) const = 0;

  virtual void check(Chosen& /*chosen*/, const Library& /*library*/) const {}
  virtual size_t place_of_board(const Chosen& /*chosen*/) const { return 0; }
  virtual std::optional<Chosen> with_defaults(const Chosen& /*chosen*/, size_t /*seats*/) const { return std::nullopt; }

 private:
  Options wrap(Chosen chosen) const {
    Json json = Chosen::table().write(chosen);
    const Board& board = description().boards.at(place_of_board(chosen));
    return {*this, std::move(chosen), std::move(json), board};
  }
};

}  // namespace ludus::games
