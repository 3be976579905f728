#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/games/game_type.hpp"
#include "server/rooms/player.hpp"

namespace ludus::rooms {

using games::Seat;

inline constexpr size_t max_spectators = 100;

// One who waits takes a seat as soon as there is one, and watches until then.
enum class Wish { play, watch, wait };

// What a player has had in this game that the rules do not give.
enum class Advantage { own_pause, stopped_clock, help };
NLOHMANN_JSON_SERIALIZE_ENUM(Advantage, {{Advantage::own_pause, "own_pause"},
                                         {Advantage::stopped_clock, "stopped_clock"},
                                         {Advantage::help, "help"}})

struct Occupant {
  PlayerPtr player;  // null for a computer
  std::string name;
  std::optional<games::Strength> computer;
  bool left = false;           // the seat stays until the next game, so that seat numbers hold
  bool suspended = false;      // was unranked, for having given up, when the game started
  Json totals;                 // over the games before the present one; null if the game keeps none
  std::string pupil;           // in a lesson; empty once erased
  bool has_seen_deal = false;  // from an earlier seat in this game
  bool is_struck = false;      // from the standings: the pupil was removed or erased, or has started again

  std::optional<Advantage> advantage;
  bool is_renamed = false;    // the player's own name is rude
  bool is_waiting = false;    // for a seat
  bool is_away_host = false;  // somebody else is the host until this one is back

  bool is_member() const { return player && !left; }
  bool is_connected() const { return is_member() && player->link; }
};

// A room's part in a lesson. Such a room has no host: the lesson directs it, and closes it.
struct LessonPlace {
  int64_t id = 0;
  std::string code;
  std::string class_id;
  std::string class_name;
  std::string teacher_name;
  int64_t table = 0;  // 0 unless the game is played at several
  bool shows_standings = true;
  bool is_closed = false;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LessonPlace, id, code, class_id, class_name, teacher_name, table, shows_standings)

// Who is in a room, and what they have agreed to play. It changes rarely, and is stored whole.
struct Roster {
  games::Options options;
  bool is_private = false;
  bool paused = false;
  std::vector<Occupant> seats;
  std::vector<Occupant> spectators;
  PlayerPtr host;       // null once everybody has left
  int64_t game_id = 0;  // 0 in the lobby
  int64_t round = 0;
  std::optional<LessonPlace> lesson;

  static Roster parse(const std::string& text, const std::function<PlayerPtr(const std::string& id)>& find_player);
  std::string to_text() const;

  // Calls visit(occupant, seat) for each person in the room; a spectator has no seat.
  template <class Visit>
  void for_each_member(Visit visit) const {
    for (Seat seat = 0; seat < seats.size(); ++seat) {
      if (seats[seat].is_member()) visit(seats[seat], std::optional(seat));
    }
    for (const Occupant& spectator : spectators) visit(spectator, std::optional<Seat>());
  }

  std::optional<Seat> seat_of(const Player& player) const;
  const Occupant* find(const Player& player) const;
  bool is_deserted() const { return lesson ? lesson->is_closed : !host; }
  const std::string& host_name() const { return lesson ? lesson->teacher_name : find(*host)->name; }

  // The first person who is connected, players before spectators.
  PlayerPtr first_connected() const;
  size_t connected() const;

  // A board that spells something rude makes the room private, so that no stranger walks in on it.
  void set_options(games::Options checked);

  // Whether the player is in the room as they wish.
  bool grants(const Player& player, Wish wish) const;

  // These throw a Refusal, and may then have changed this copy of the roster.
  void admit(const PlayerPtr& player, Wish wish);
  void add_computer(games::Strength strength);

  // Both hand the room over if the host goes.
  void release(const Player& player);
  void vacate(Seat seat);

  void drop_vacated_seats();

  // roster_queue.cpp. Those who wait get the free seats in order, if they are connected.
  bool has_seat_for(const Player& waiting) const;  // in the next game
  bool can_seat_somebody() const;
  void seat_those_who_wait();

  // roster_host.cpp
  const Occupant* away_host() const;
  void appoint_stand_in(const PlayerPtr& stand_in);
  void give_room_back();

 private:
  bool has_name(std::string_view name, const Player* besides) const;
  Occupant newcomer(const PlayerPtr& player, const std::string& name) const;
  void replace_rude_names();
  size_t free_seats() const;
  void require_free_seat() const;
  void make_room_to_watch();
  void remove(const Player& player);
  void free_seat(Seat seat);
  void replace_absent_host();
  void set_away_host(const Player* player);
};

}  // namespace ludus::rooms
