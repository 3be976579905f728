#pragma once

#include "server/rooms/room_state.hpp"

namespace ludus::rooms {

class Room;

// These are the same in all rooms of one kind.
struct Customs {
  Pool pool = Pool::rooms;
  bool shares_mistakes = true;  // a transcript has those of the others too
  bool binds_players = true;    // or else they can leave a game, and take it up again later
  const char* while_paused = "";
  const char* (*farewell)(LeaveReason) = nullptr;
};

// A director says why a room exists. It keeps its facts in the seating's Notes, and gives its orders through Room. The
// room asks it what to show, and tells it what happens.
class Director {
 public:
  Director(Room& room, const Customs& customs) : room_(room), customs_(customs) {}
  Director(const Director&) = delete;
  Director& operator=(const Director&) = delete;
  virtual ~Director() = default;

  Room& room() const { return room_; }
  const Customs& customs() const { return customs_; }

  virtual const std::string& name_in_charge(const Seating& seating) const = 0;

  // Moves are judged by the server's words unless this gives others.
  virtual const games::Library* own_library() const { return nullptr; }

  // These shape the views of a state. Shared fields are made once for all viewers.
  virtual bool hides_standings(const RoomState& /*state*/) const { return false; }
  virtual void append_shared_fields(std::string& text, const RoomState& state) const = 0;
  virtual void append_own_fields(std::string& /*text*/, const RoomState& /*state*/, const Player& /*viewer*/,
                                 std::optional<Seat> /*seat*/) const {}
  virtual void append_result_fields(std::string& /*text*/, const RoomState& /*state*/, Seat /*seat*/) const {}

  // Start-up calls the first with the stored seating, and the second once the game has been replayed.
  virtual void read_notes(const Json& stored, Seating& seating) const = 0;
  virtual void after_restart() {}

  // Somebody has gone from this seating, which is about to be committed.
  virtual void after_departure(Seating& /*seating*/) const {}

  // The second is called only if the game accepts the action. Both may commit changes of their own.
  virtual void before_action(Seat /*seat*/) {}
  virtual void after_action(Seat /*seat*/, const games::Decision& /*decision*/) {}

  // The working state has just taken the change, and what the first writes is stored with it. The second follows when
  // the stored state has taken it, before anybody is told. Neither may commit.
  virtual void on_commit(const Change& /*change*/) {}
  virtual void on_stored(const Change& /*change*/) {}

  // The clock may have started or stopped, or somebody may have come or gone.
  virtual void follow_clock() {}

  // A calm room is ticked only at its game's deadline, and every few seconds.
  virtual void tick() {}
  virtual bool is_calm() const { return true; }

 private:
  Room& room_;
  const Customs& customs_;
};

}  // namespace ludus::rooms
