#pragma once

// Deals of the Latin games as they are stored, and what the solvers make of them.

#include <gtest/gtest.h>

#include "common/latin/built_in.hpp"
#include "common/text/ascii.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/vocabulary.hpp"
#include "tests/server/support/tile_solvers.hpp"

namespace ludus::test {

inline constexpr const char* all_latin = R"({
    "cases": ["nom", "gen", "dat", "acc", "abl", "voc", "loc"], "voices": ["act", "pass"],
    "tenses": ["pres", "impf", "fut", "perf", "plup", "futp"], "degrees": ["comp", "superl"],
    "moods": ["ind", "subj", "imp", "inf", "ptc", "ger", "gdv", "sup"], "pronouns": true, "deponents": true})";

// The list "few", of the built-in words with these headwords.
inline std::shared_ptr<const games::Vocabulary> list_with(std::string_view headwords) {
  std::vector<latin::Word> words;
  for (const std::string_view headword : split(headwords, ' ')) {
    const auto word = std::ranges::find(latin::built_in_words(), headword, &latin::Word::headword);
    if (word == latin::built_in_words().end()) throw std::invalid_argument(std::string(headword) + " is not built in");
    words.push_back(*word);
  }
  return std::make_shared<games::Vocabulary>("few", std::move(words), games::Chapters());
}

// Without headwords, it is of the built-in words.
inline Json deal_of(const char* game, Json options, uint64_t seed = 0, std::string_view headwords = "") {
  options["seed"] = seed;
  games::Library library = games::Library::built_in();
  if (!headwords.empty()) {
    options["vocabulary"] = "few";
    library = library.with_vocabulary(list_with(headwords));
  }
  const games::GameType& type = games::game_named(game);
  const games::Options checked = type.checked(type.read(options), library);
  Json deal = Json::parse(games::journal_text({type.preparation(checked, library)()})).at(0);
  if (seed == 0) {
    EXPECT_EQ(deal.value("adjustments", Json::array()), Json(type.adjustments(checked, library)));
  }
  return deal;
}

inline bool can_be_cleared(const Json& tiles) {
  if (tiles.at(0).contains("colour")) return solve_parimpar(verb_tiles(tiles)).size() * 3 == tiles.size();
  return solve_dracones(stacked_tiles(tiles)).size() * 2 == tiles.size();
}

}  // namespace ludus::test
