#pragma once

#include "protocol/json.hpp"

namespace ludus::client {

// Ada's view of a game of Target Word that she has just started alone.
inline Json sample_view() {
  return parse_json(R"({
    "code": "HRMC", "game": "target-word", "private": false, "phase": "playing", "round": 1,
    "options": {"length": 3}, "ranked": true, "you": 0, "host": 0, "host_name": "Ada", "hosting": true,
    "seats": [{"name": "Ada", "connected": true}], "max_seats": 3, "spectators": [], "paused": false,
    "clock": {"running": true, "ms_left": 60000, "ms_played": 0}, "results": [],
    "state": {"length": 3, "turn": 0, "players": [{"probes": [], "passes": 0, "status": "playing"}]}})");
}

// The first seat's view of a round of Bog that has just started, for players called P0, P1 and so on.
inline Json sample_bog_view(size_t players) {
  Json view = sample_view();
  view.update(parse_json(R"({
    "game": "bog", "options": {"size": 4, "seconds": 180}, "seats": [], "max_seats": 64,
    "state": {"board": [["qu", "i", "t", "e"], ["s", "r", "e", "o"], ["v", "b", "i", "o"], ["a", "t", "w", "l"]],
              "players": [], "words": [], "points": [], "proposals": []}})"));
  for (size_t seat = 0; seat < players; ++seat) {
    view["seats"].push_back({{"name", "P" + std::to_string(seat)}, {"connected", true}});
    view["state"]["players"].push_back({{"count", seat}, {"status", "playing"}});
  }
  return view;
}

// The same view for a pupil of the class 7B.
inline Json in_lesson(Json view, bool standings = true) {
  view.update({{"host", nullptr}, {"host_name", "Cornelia"}, {"hosting", false}});
  view["lesson"] = {{"class", "c1"}, {"name", "7B"}, {"waiting", false}, {"table", nullptr}, {"standings", standings}};
  return view;
}

}  // namespace ludus::client
