#pragma once

#include "server/rooms/rooms.hpp"
#include "server/store/erased_players.hpp"

namespace ludus::school {

class School;

// Erases pupils and classes from all that the server holds. One commit erases them from the database, and finds out
// which players were theirs. The next clears those players out of rooms and connections.
class Erasure {
 public:
  Erasure(store::Store& store, rooms::Rooms& rooms, School& school) : store_(store), rooms_(rooms), school_(school) {}
  Erasure(const Erasure&) = delete;
  Erasure& operator=(const Erasure&) = delete;

  // These throw a Refusal.
  void erase_pupil(const std::string& class_id, const std::string& pupil);
  void erase_class(const std::string& class_id);

  // For a player whom a lesson has refused, so that an erasure finds the name that they typed.
  void note_refusal(std::string_view code, const rooms::Player& player);

  // Clears the rooms if a start or a failed commit has left that to do.
  void tick();

 private:
  void carry_out(const char* kind, const std::string& id);
  void clear_memory();
  void forget_typed_names();
  void strike_seats(rooms::Room& room) const;

  store::Store& store_;
  rooms::Rooms& rooms_;
  School& school_;
  std::list<store::ErasedPlayers> unfinished_;
  bool needs_clearing_ = true;  // a restored database may have erased players in its rooms
};

}  // namespace ludus::school
