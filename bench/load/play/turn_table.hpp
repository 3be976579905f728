#pragma once

#include <array>

#include "bench/load/play/connection.hpp"

namespace ludus::load {

// Three players who take turns at Target Word. A move is over when all three have its update and the mover has the
// reply, and then the next goes out. After 30 moves the host ends the game and starts another.
class TurnTable {
 public:
  // What all tables of a run share.
  struct Run {
    std::vector<std::string> words;
    std::vector<double> move_ms;
    size_t games = 0;
    bool is_over = false;
  };

  static constexpr size_t seats = 3;

  TurnTable(const Site& site, Run& run, size_t first_word);
  TurnTable(const TurnTable&) = delete;
  TurnTable& operator=(const TurnTable&) = delete;
  ~TurnTable();

  Task<> open();
  Task<> play();

 private:
  const Json& view() const { return players_.front()->view(); }
  Task<Json> ask(size_t seat, Json request);
  Task<> command(const char* type, const char* phase_after);
  Task<> move();
  void check_finished_game() const;

  Run& run_;
  std::array<std::shared_ptr<Connection>, seats> players_;
  std::array<Json, seats> replies_;  // as the probes of a view
  size_t next_word_;
};

}  // namespace ludus::load
