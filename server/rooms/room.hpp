#pragma once

#include "server/rooms/audience.hpp"
#include "server/rooms/computer_players.hpp"
#include "server/rooms/director.hpp"
#include "server/rooms/hindsight.hpp"
#include "server/rooms/room_clock.hpp"

namespace ludus::rooms {

using MakeDirector = std::function<std::unique_ptr<Director>(Room&)>;

// Throws an `in_a_game` Refusal while the player is playing a game that they would lose by leaving.
void require_not_in_a_game(const Player& player);

// A room plays one game, and its director knows why. It turns each request into one Change, and leads its parts
// through that change's commit. The caller answers when the store has settled.
class Room : public std::enable_shared_from_this<Room> {
 public:
  // Several rooms can show one code, since a key may go on after it with a slash.
  Room(Services& services, const std::string& key, const MakeDirector& make_director);

  const std::string& code() const { return code_; }
  const RoomState& working() const { return journal_.working(); }
  const RoomState& stored() const { return journal_.stored(); }
  const Seating& seating() const { return *working().seating; }
  Pool pool() const { return director_->customs().pool; }
  const games::Library& library() const;

  Services& services() const { return services_; }
  Director& director() const { return *director_; }
  const Journal& journal() const { return journal_; }
  const RoomClock& clock() const { return clock_; }
  RoomClock& clock() { return clock_; }
  Audience& audience() { return audience_; }
  Hindsight& hindsight() { return hindsight_; }

  // Players ask these. An action gives its reply as a JSON object, or throws a Refusal.
  std::string act(const Player& player, const Json& action, std::optional<std::string_view> key);
  void leave(const Player& player);
  void presence_changed(Player& player);

  // Directors order these, so nothing is refused. The first event of a new game is its deal.
  void begin_game(Seating next, games::Events events);
  void reseat(Seating next, games::Events events = {}, LeaveReason reason = LeaveReason::onward);
  void apply(games::Events events);
  void follow_ruling(const games::Ruling& ruling);
  void send_out(const Player& player, LeaveReason reason, games::Outcome outcome = games::Outcome::ended);
  void clear_seat(Seat seat);
  void close(LeaveReason reason);

  // Rooms calls these.
  void restore(const store::RoomRow& row, const Json& stored_seating, const std::vector<store::JournalRow>& moves);
  bool needs_tick(Instant now) const { return now >= next_tick_; }
  void tick();
  void follow_words();

 private:
  void depart(Seating rest, std::optional<Seat> seat, games::Outcome outcome, LeaveReason reason);
  void commit(Change new_change);
  void publish_oldest();
  void move_players(const Seating& from, const Seating& to, Room* Player::* place);
  bool update_clock();
  bool expire_if_due();
  void plan_next_tick();

  Instant next_tick_{};
  Services& services_;
  std::string code_;
  Journal journal_;
  RoomClock clock_{services_, journal_};
  Audience audience_{*this};
  ComputerPlayers computers_{*this};
  Hindsight hindsight_{*this};
  std::unique_ptr<Director> director_;
};

}  // namespace ludus::rooms
