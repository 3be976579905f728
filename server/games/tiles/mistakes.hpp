#pragma once

#include "server/games/tiles/messages.hpp"

// Explains hints and mistakes.
namespace ludus::games::tiles {

inline constexpr int64_t cost_of_hint = 3;

// What a game knows of its tiles' grammar.
class Referee {
 public:
  virtual ~Referee() = default;
  virtual const Face& face(TileId id) const = 0;
  virtual latin::CaseOrder case_order() const = 0;
  virtual Omittable<std::string_view> colour_of(TileId /*id*/) const { return {}; }

  // By all the readings of tiles that may be taken together.
  virtual Judgement judge_match(const TileIds& ids) const = 0;
  virtual std::string verdict_on(const Judgement& wrong_match) const = 0;
};

struct ListedMistake {
  Mistake mistake;
  GameTime at;
};

Explanation explain_hint(const Referee& referee, TileId id);
ExplainedMistake explain_mistake(const Referee& referee, const ListedMistake& listed);

// For a transcript.
std::string paragraph_about(const ExplainedMistake& mistake);

// The commonest of the mistakes.
Review review_of(const Referee& referee, std::span<const ListedMistake* const> mistakes);

}  // namespace ludus::games::tiles
