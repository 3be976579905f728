#pragma once

#include <list>

#include "server/rooms/retry_log.hpp"
#include "server/rooms/room_state.hpp"
#include "server/rooms/services.hpp"

namespace ludus::rooms {

// A room's two states, and the changes on their way from one to the other. The working state takes a change at once,
// and decides the next request. The stored state takes it when its commit completes, and is all that anybody is shown.
class Journal {
 public:
  Journal(Services& services, std::string key) : services_(services), key_(std::move(key)) {}

  const std::string& key() const { return key_; }
  const RoomState& working() const { return working_; }
  const RoomState& stored() const { return stored_; }
  bool is_settled() const { return pending_.empty(); }
  bool is_deal_stored() const { return working_.seating->game_id == stored_.seating->game_id; }

  // The present game's moves take this much in the database.
  size_t game_bytes() const { return game_bytes_; }

  std::optional<std::string> remembered_reply(const Player& player, std::string_view key) const;

  // A change is written in two steps, since the second may delete a game's row that results still have to read.
  const Change& begin(Change new_change, GameTime now);
  void complete(const Change& change);

  // One of these follows for each change, as its commit succeeds or fails.
  Change publish_oldest(games::Changes& changes);
  Change undo_newest();

  // Replays the stored game, and gives the game time of its last move.
  GameTime restore(Seating seating, const std::string& retries, const std::vector<store::JournalRow>& rows);

 private:
  int64_t take_id();
  void write_record();

  Services& services_;
  RoomState working_;
  RoomState stored_;
  std::list<Change> pending_;
  RetryLog retries_;  // of the stored state
  int64_t last_id_ = 0;
  int64_t last_reserved_id_ = 0;
  size_t game_bytes_ = 0;
  std::string key_;
};

}  // namespace ludus::rooms
