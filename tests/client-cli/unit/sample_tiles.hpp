#pragma once

#include <fmt/format.h>

#include "client-cli/text/layout.hpp"
#include "tests/client-cli/unit/sample_view.hpp"

namespace ludus::client {

// A word of that many letters that no other number gives.
inline std::string sample_word(size_t number, size_t letters) {
  std::string word = "ā" + std::string(letters - 3, 'm');
  return word + static_cast<char>('a' + (number / 26)) + static_cast<char>('a' + (number % 26));
}

// The first seat's view of a race on an empty table, for players called P0, P1 and so on.
inline Json sample_tile_view(const std::string& game, size_t players) {
  Json view = sample_bog_view(players);
  view.update({{"game", game},
               {"options", Json::object()},
               {"clock", {{"running", false}, {"ms_left", nullptr}, {"ms_played", 12000}}},
               {"state", {{"tiles", Json::array()}, {"score", 0}, {"mistake_count", 0}}}});
  for (size_t seat = 0; seat < players; ++seat) {
    view["state"]["players"].push_back(
        {{"score", 0}, {"points", 10 * seat}, {"tiles_left", 36}, {"status", "playing"}});
  }
  return view;
}

// The tops of stacks whose heights are the digits. Those of the first and the last row are free.
inline Json sample_dracones_view(const Texts& rows, size_t players = 1, size_t letters = 14) {
  Json view = sample_tile_view("dracones", players);
  Json& tiles = view["state"]["tiles"];
  for (size_t y = 0; y < rows.size(); ++y) {
    for (size_t x = 0; x < rows[y].size(); ++x) {
      if (rows[y][x] == ' ') continue;
      const size_t id = tiles.size();
      tiles.push_back({{"id", id},
                       {"x", x},
                       {"y", y},
                       {"z", rows[y][x] - '1'},
                       {"free", y == 0 || y + 1 == rows.size()},
                       {"text", sample_word(id, letters)},
                       {"kind", id % 2 == 0 ? "noun" : "adjective"}});
    }
  }
  view["state"].update({{"width", rows.front().size() + 1}, {"height", rows.size()}});
  return view;
}

inline Json sample_parimpar_view(size_t tiles, size_t players = 1, size_t letters = 22) {
  const Texts colours{"red", "green", "blue"};
  Json view = sample_tile_view("parimpar", players);
  view["state"].update(parse_json(R"({"stack": 24, "shown": [], "version": 7,
    "level_about": "present and perfect; indicative; active",
    "level": {"name": "Level 2", "tenses": ["pres", "perf"], "moods": ["ind"], "voices": ["act"], "value": 30}})"));
  for (size_t id = 0; id < tiles; ++id) {
    view["state"]["tiles"].push_back(
        {{"id", id}, {"place", id}, {"text", sample_word(id, letters)}, {"colour", colours[id % 3]}});
  }
  return view;
}

}  // namespace ludus::client
