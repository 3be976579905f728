#include "server/games/tiles/attempts.hpp"

#include <algorithm>
#include <set>

#include "common/latin/topic.hpp"

namespace ludus::games::tiles {
namespace {

Attempt::Form form_of(const Face& face, const latin::Slot& reading) {
  const Face::Word& word = face.word_with(reading);
  return {face.text, word.entry, latin::tags_of(reading), latin::column_of(reading, word.column)};
}

// Nobody can tell which reading a player had in mind, so a tile tests all that it has in the level. The judged one
// would not do: the dative would get all that is the ablative's, and a reading that is never dealt only mistakes.
std::set<std::string> skills_of(const Face& face, const latin::Slot& judged, bool is_right) {
  const bool is_beyond_level = face.inside.empty() || (is_right && std::ranges::count(face.inside, judged) == 0);
  std::set<std::string> skills;
  for (const latin::Slot& reading : is_beyond_level ? Readings(&judged, 1) : face.in(Scope::level)) {
    const std::string column = latin::column_of(reading, face.word_with(reading).column);
    if (!column.empty()) skills.insert(latin::Topic{latin::row_of(reading), column}.skill());
  }
  return skills;
}

}  // namespace

std::optional<Attempt> attempt_of(const Referee& referee, Seat seat, std::string kind, const Judgement& judgement) {
  Attempt attempt{.seat = seat, .kind = std::move(kind), .fails = judgement.fails};
  // PRAEMIUM has no grammar, so it counts only when it is overlooked.
  if (judgement.readings.empty() && attempt.kind != "missed") return std::nullopt;
  const bool tests_grammar = attempt.kind != "missed" && attempt.fails != std::vector<std::string>{"colour"};
  for (size_t place = 0; place < std::min(judgement.tiles.size(), judgement.readings.size()); ++place) {
    const Face& face = referee.face(judgement.tiles[place]);
    attempt.forms.push_back(form_of(face, judgement.readings[place]));
    if (!tests_grammar) continue;
    const std::set<std::string> skills = skills_of(face, judgement.readings[place], attempt.kind == "right");
    attempt.skills.insert(attempt.skills.end(), skills.begin(), skills.end());
  }
  return attempt;
}

}  // namespace ludus::games::tiles
