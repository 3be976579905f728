#pragma once

#include <any>
#include <map>
#include <memory>

#include "server/games/description.hpp"

namespace ludus::games {

class GameType;

// The options of one game, as its type has read them. A copy is cheap and never changes, so it can go to another
// thread. Only the game knows the struct inside.
class Options {
 public:
  Options() = default;  // of no game; only `bool` and == may be used
  Options(const GameType& type, std::any chosen, Json json, const Board& board);

  explicit operator bool() const { return parts_ != nullptr; }
  bool operator==(const Options& other) const;

  const GameType& type() const { return *parts_->type; }
  const Description& game() const;
  const Board& board() const { return *parts_->board; }

  template <class Chosen>
  const Chosen& as() const {
    return std::any_cast<const Chosen&>(parts_->chosen);
  }

  // As they are stored, with every secret. `GameType::read` takes it back.
  const Json& json() const { return parts_->json; }

  // A sentence, or nothing if games with these options are ranked.
  const std::optional<std::string>& why_unranked() const { return parts_->why_unranked; }

  // As a class plays them. A game on a syllabus is then ranked among those with the same `settings`, whatever they
  // are, unless its deal is fixed or aimed. Any other game has empty settings, and is ranked as usual.
  Options in_a_class() const;
  const std::string& settings() const { return parts_->settings; }

  // Whether the server, and no secret option, picks the deal.
  bool is_dealt_by_server() const;
  Options without_secrets() const;

  // What people are shown of a game of so many seats, once the secrets up to that one are out.
  struct Shown {
    Json options;
    std::vector<std::string> text;
  };
  Shown shown(size_t seats, Secret revealed = Secret::no) const;

 private:
  struct Parts {
    const GameType* type;
    const Board* board;
    std::any chosen;
    Json json;
    std::optional<std::string> why_unranked;
    std::string settings;
  };

  std::shared_ptr<const Parts> parts_;
};

// The rules of the levels that a player or a class has saved, by slot.
using SavedLevels = std::map<int64_t, Json>;

// The options as they were sent. If they choose a slot that holds a saved level, they gain its rules.
Json with_saved_level(const Description& game, Json asked, const SavedLevels& levels);

// The options as a teacher sent them, with a lesson's defaults.
Json with_lesson_defaults(const Description& game, Json asked);

}  // namespace ludus::games
