#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client-cli/session/card_visits.hpp"
#include "client-cli/session/player.hpp"

namespace ludus::client {

inline constexpr size_t max_people_at_keyboard = 3;

// The name as the server will show it. Throws std::invalid_argument with a sentence if it cannot be used.
std::string valid_name(std::string_view typed);

// The name of somebody who is not to be asked for one: $USER, if that will do.
std::string login_name();

struct RoomPlan {
  std::string game;
  Json options = Json::object();
  bool is_private = false;
  bool watch = false;
};

// The people at this keyboard: the owner, who started the client, and guests, who follow the owner's room. Each is a
// Player with a connection of their own. The active one is shown and makes the moves; that follows the turn.
// Names must come from valid_name.
class Party {
 public:
  Party(Dial dial, Texts games, ProfileStore profiles)
      : dial_(std::move(dial)), games_(std::move(games)), profiles_(std::move(profiles)) {}

  // Gives each room its game's description.
  void learn(Descriptions descriptions);
  const Descriptions& descriptions() const { return descriptions_; }

  // Comes back as a remembered player, if one is free.
  void resume();

  // Plays as the remembered player of that name, or as a new one.
  void sign_in(const std::string& name);

  // Gives the owner another name. If another player on this computer has it, that one plays instead, so that neither
  // hides the other. Throws std::invalid_argument with a sentence if the owner is then in a room.
  void rename(const std::string& name);
  // Frees the players here for somebody else, or for later. A card's sign-in ends.
  void sign_out();

  // If the card is good, its pupil takes the place of the players here. Only an own account stores anything of that.
  void enter_card(const std::string& code, bool is_own, OnReply done);
  bool has_card() const { return signed_in() && owner().has_card(); }
  // Whether that sign-in lasts only as long as this run.
  bool is_visit() const { return has_card() && owner().slot_number() == 0; }
  // Null without a card, and until the server has given the page.
  const PupilPage* page() const { return signed_in() && owner().page() ? &*owner().page() : nullptr; }
  // Whether nobody is signed in because the server wants a card.
  bool needs_card() const { return !signed_in() && server_needs_card_; }
  // Counts the owners so far, so that a mode can tell when there is another.
  int owner_count() const { return owner_count_; }
  // Whether the owner has failed to connect, or to reconnect.
  bool is_cut_off() const { return signed_in() && !owner().trouble().empty(); }

  // All that follows needs this, except `room`, `doorstep`, `busy`, `update` and `take_notices`.
  bool signed_in() const { return !players_.empty(); }

  Player& owner() const { return *players_.front(); }
  Player& active() const { return *active_; }
  size_t size() const { return players_.size(); }

  // The active player's view, if in a room.
  const Room* room() const { return signed_in() && active_->room() ? &*active_->room() : nullptr; }

  // Null unless the owner is waiting outside a lesson.
  const Doorstep* doorstep() const { return signed_in() && owner().doorstep() ? &*owner().doorstep() : nullptr; }

  // Null if the seat is not that of somebody here.
  Player* player_in(size_t seat) const;
  bool hosting() const;

  // Whether somebody here has a seat in a game that is yet to start, or that they have not finished.
  bool has_player_in_game() const;

  // Whether a request is unanswered, or the turn is on its way from one person here to another.
  bool busy() const;

  // Call after every wait of the event loop.
  void update();

  // What the user has not been told yet.
  Texts take_notices() { return std::exchange(notices_, {}); }

  // Sends a request about the room, as its host if the host is here.
  void request(const std::string& type, Json fields, OnReply done) const;

  void create(const RoomPlan& plan, const OnReply& done);
  void join(const Invitation& invitation, const OnReply& done) const;
  void leave(const OnReply& done) const { owner().request("room.leave", {}, done); }
  void add_guest(const std::string& name, const OnReply& done);
  void change_options(const Json& options, const OnReply& done);

  // Ends the active player's round early and keeps the score. A lone player's pause is ended first.
  void finish_round(const OnReply& done) const;

  // The options as they were set from here, if they still hold. The view hides some, and fills in the rest.
  std::optional<Json> chosen_options() const;

 private:
  std::unique_ptr<Player> make_player(ProfileSlot slot);
  void seat_pupil(std::unique_ptr<Player> pupil, PupilPage page);
  void follow_cards();
  Player& add_player(ProfileSlot slot, int guest_of);
  void seat_owner(ProfileSlot slot);
  Player* next_active() const;
  void keep_guests_with_owner();
  OnReply noting_options(const Json& options, const OnReply& done);

  Dial dial_;
  Texts games_;
  Descriptions descriptions_;
  ProfileStore profiles_;
  std::vector<std::unique_ptr<Player>> players_;
  Player* active_ = nullptr;
  CardVisits visits_;
  bool server_needs_card_ = false;
  int owner_count_ = 0;
  Texts notices_;
  Json chosen_options_;
  std::string chosen_for_stage_;
};

}  // namespace ludus::client
