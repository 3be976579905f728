#pragma once

#include "bench/load/play/connection.hpp"
#include "bench/load/play/ledger.hpp"

namespace ludus::load {

// A bot on a connection, with its ledger. Each task sees its work through any number of kills.
class Player {
 public:
  explicit Player(Stage& stage);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  ~Player();

  Connection& connection() { return *connection_; }
  const Json& view() const { return connection_->view(); }

  Task<> create_room(std::string game, Json options);
  Task<> join(std::string code);
  Task<> leave();

  // Starts the first game or a rematch. False if the targets have run out.
  Task<bool> start_round(int64_t round);
  Task<> await_round(int64_t round);

  bool is_playing() const;
  bool has_turn() const;
  Json choose_action();
  Task<> act(Json action);

  // Plays as fast as the server answers, now and then giving up, and waits for the others to finish.
  static constexpr size_t never_gives_up = SIZE_MAX;
  Task<> play_round(int64_t round, size_t moves_to_giving_up = 200);

  // Asks for something that changes nothing.
  Task<> look_up(std::string type);

 private:
  Task<Json> insist(Json request, std::function<bool()> is_done);
  Task<> change_room(Json request, bool into_one);
  void resumed(const Json& before);
  void repeat(const Ledger::Entry& entry);

  Stage& stage_;
  std::shared_ptr<Connection> connection_;
  Ledger ledger_;
  uint64_t last_key_ = 0;
  bool is_changing_room_ = false;
};

}  // namespace ludus::load
