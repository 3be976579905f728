#include "server/games/tiles/attempts.hpp"

#include <algorithm>

#include "common/latin/topic.hpp"

namespace ludus::games::tiles {
namespace {

Attempt::Form form_of(const Face& face, const latin::Slot& reading) {
  const Face::Word& word = face.word_with(reading);
  return {face.text, word.entry, latin::tags_of(reading), latin::column_of(reading, word.column)};
}

}  // namespace

std::optional<Attempt> attempt_of(const Referee& referee, Seat seat, std::string kind, const Judgement& judgement) {
  Attempt attempt{.seat = seat, .kind = std::move(kind), .fails = judgement.fails};
  // PRAEMIUM has no grammar, so it counts only when it is overlooked.
  if (judgement.readings.empty() && attempt.kind != "missed") return std::nullopt;
  const bool tests_grammar = attempt.kind != "missed" && attempt.fails != std::vector<std::string>{"colour"};
  for (size_t place = 0; place < std::min(judgement.tiles.size(), judgement.readings.size()); ++place) {
    const latin::Slot& reading = judgement.readings[place];
    const Attempt::Form& form = attempt.forms.emplace_back(form_of(referee.face(judgement.tiles[place]), reading));
    if (!tests_grammar || form.column.empty()) continue;
    attempt.skills.push_back(latin::Topic{latin::row_of(reading), form.column}.skill());
  }
  return attempt;
}

}  // namespace ludus::games::tiles
