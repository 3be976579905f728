#pragma once

#include <optional>
#include <string>

#include "common/words/grid.hpp"
#include "protocol/json.hpp"
#include "server/games/library.hpp"

namespace ludus::games::bog {

enum class Letters { cubes, dictionary };
enum class Richness { any, rich, very_rich };

struct Options {
  int64_t seconds = 180;  // 0 is untimed
  size_t min_length = 3;
  PathRules rules;
  Letters letters = Letters::cubes;
  size_t size = 4;
  Richness richness = Richness::any;
  bool cancel_shared = false;
  std::optional<int64_t> seed;
  std::optional<std::string> board;
  std::optional<std::string> word_list;

  // These throw a `bad_option` Refusal.
  static Options read(const Json& options);
  const Dictionary& dictionary_in(const Library& library) const;

  Json to_json() const;
  std::optional<std::string> why_unranked() const;
};

}  // namespace ludus::games::bog
