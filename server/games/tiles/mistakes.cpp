#include "server/games/tiles/mistakes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/ascii.hpp"

namespace ludus::games::tiles {
namespace {

constexpr size_t reviewed_mistakes = 30;

std::string summary_of(const Face::Word& word, latin::CaseOrder order) {
  const Readings all = word.readings;
  if (word.known == 0) return latin::summary_of(all, order);
  return fmt::format("{}; also {}", latin::summary_of(all.first(word.known), order),
                     latin::summary_of(all.subspan(word.known), order));
}

ExplainedTile explain_tile(const Referee& referee, TileId id) {
  ExplainedTile tile{.id = id, .text = referee.face(id).text, .colour = referee.colour_of(id)};
  for (const Face::Word& word : referee.face(id).words) {
    tile.words.push_back({word.entry, word.meaning, word.readings, summary_of(word, referee.case_order())});
  }
  return tile;
}

// "puellae: genitive singular feminine (puella, puellae, f.: girl)".
std::string line_about(const ExplainedTile& tile) {
  std::vector<std::string> words;
  words.reserve(tile.words.size());
  for (const ExplainedWord& word : tile.words) {
    words.push_back(
        fmt::format("{} ({}{}{})", word.summary, word.entry, word.meaning.empty() ? "" : ": ", word.meaning));
  }
  if (words.empty()) words.emplace_back("matches only the other PRAEMIUM tile");
  return fmt::format("{}: {}", tile.text, fmt::join(words, "; or "));
}

std::string missed_match(const std::vector<ExplainedTile>& tiles) {
  std::vector<std::string> named;
  for (const ExplainedTile& tile : tiles) {
    named.emplace_back(tile.text);
    if (tile.closest) named.back() += fmt::format(" ({})", tile.closest->name);
  }
  return fmt::format("There was still a match: {}.", list_of(named));
}

}  // namespace

Explanation explain_hint(const Referee& referee, TileId id) {
  const ExplainedTile tile = explain_tile(referee, id);
  return {.penalty = cost_of_hint, .tiles = {tile}, .explanation = line_about(tile), .points = -cost_of_hint};
}

ExplainedMistake explain_mistake(const Referee& referee, const ListedMistake& listed) {
  const Mistake& mistake = listed.mistake;
  ExplainedMistake shown{{-mistake.points}, mistake.type, listed.at.count(), mistake.fails};
  for (size_t place = 0; place < mistake.tiles.size(); ++place) {
    ExplainedTile& tile = shown.tiles.emplace_back(explain_tile(referee, mistake.tiles[place]));
    if (place < mistake.readings.size()) {
      tile.closest = NamedReading{mistake.readings[place], latin::name_of(mistake.readings[place])};
    }
    shown.explanation += line_about(tile) + "\n";
  }
  shown.verdict = mistake.fails.empty() ? missed_match(shown.tiles) : referee.verdict_on(mistake);
  shown.explanation += shown.verdict;
  return shown;
}

std::string paragraph_about(const ExplainedMistake& mistake) {
  return fmt::format("\n  At {}, a wrong {} cost {}.\n    {}\n", clock_time(GameTime(mistake.at_ms)),
                     mistake.action == MoveType::no_more ? "\"no more matches\"" : enumerator_name(mistake.action),
                     mistake.penalty, fmt::join(split(mistake.explanation, '\n'), "\n    "));
}

Review review_of(const Referee& referee, std::span<const ListedMistake* const> mistakes) {
  using Tally = std::pair<int64_t, const ListedMistake*>;
  Review review;
  std::map<std::pair<MoveType, TileIds>, Tally> by_tiles;
  for (const ListedMistake* listed : mistakes) {
    for (const std::string& property : listed->mistake.fails) ++review.fails[property];
    TileIds tiles = listed->mistake.tiles;
    std::ranges::sort(tiles);
    ++by_tiles.try_emplace({listed->mistake.type, tiles}, 0, listed).first->second.first;
  }
  std::vector<Tally> tallies;
  tallies.reserve(by_tiles.size());
  for (const auto& [tiles, tally] : by_tiles) tallies.push_back(tally);
  std::ranges::stable_sort(tallies, std::greater(), &Tally::first);
  for (const auto& [count, listed] : std::span(tallies).first(std::min(tallies.size(), reviewed_mistakes))) {
    review.mistakes.emplace_back(explain_mistake(referee, *listed)).count = count;
  }
  return review;
}

}  // namespace ludus::games::tiles
