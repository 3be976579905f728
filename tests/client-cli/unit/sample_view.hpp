#pragma once

#include "protocol/json.hpp"

namespace ludus::client {

// Ada's view of a game of Target Word that she has just started alone.
inline Json sample_view() {
  return parse_json(R"({
    "code": "HRMC", "game": "target-word", "private": false, "phase": "playing", "round": 1,
    "options": {"length": 3}, "ranked": true, "you": 0, "host": 0, "host_name": "Ada", "hosting": true,
    "seats": [{"name": "Ada", "connected": true}], "max_seats": 3, "spectators": [], "paused": false,
    "clock": {"running": true, "ms_left": 60000}, "results": [],
    "state": {"length": 3, "turn": 0, "players": [{"probes": [], "passes": 0, "status": "playing"}]}})");
}

}  // namespace ludus::client
