#include "client-cli/session/party.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "common/text/ascii.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

bool is_idle(const Player& player) { return player.online() && !player.busy(); }
bool is_host(const std::unique_ptr<Player>& player) { return player->room() && player->room()->hosting; }

}  // namespace

std::string valid_name(std::string_view typed) {
  if (looks_like_card(typed))
    throw std::invalid_argument("That is the code of a card, so keep it secret. Give a name.");
  const CheckedName checked = check_name(typed);
  if (!checked.problem.empty()) throw std::invalid_argument(checked.problem);
  return checked.name;
}

std::string login_name() {
  const char* user = std::getenv("USER");
  const CheckedName checked = check_name(user != nullptr ? user : "");
  return checked.problem.empty() ? checked.name : "Player";
}

void Party::learn(Descriptions descriptions) {
  descriptions_ = std::move(descriptions);
  for (const auto& player : players_) player->learn(descriptions_);
}

void Party::resume() {
  if (auto slot = profiles_.claim_any()) seat_owner(std::move(*slot));
}

void Party::sign_in(const std::string& name) { seat_owner(profiles_.claim_named(name)); }

void Party::rename(const std::string& name) {
  const bool stays_the_same = has_card() || fold(name) == fold(owner().name());
  std::optional<ProfileSlot> known = stays_the_same ? std::nullopt : profiles_.claim_known(name);
  if (!known) return owner().rename(name);
  if (owner().room()) {
    throw std::invalid_argument(fmt::format("{} is another player on this computer. Choose a different name.", name));
  }
  notices_.push_back(fmt::format("{} has played on this computer before, so you play as them. {} keeps their scores.",
                                 name, owner().name()));
  sign_out();
  seat_owner(std::move(*known));
}

void Party::sign_out() {
  if (signed_in()) server_needs_card_ = owner().is_outside();
  if (has_card()) {
    if (!is_visit()) profiles_.forget_cards();
    visits_.depart(std::move(players_.front()));
  }
  active_ = nullptr;
  players_.clear();
}

void Party::enter_card(const std::string& code, bool is_own, OnReply done) {
  visits_.arrive(make_player({{.name = "Pupil"}, ""}), code, is_own, std::move(done));
}

void Party::seat_pupil(std::unique_ptr<Player> pupil, PupilPage page) {
  sign_out();
  const CheckedName shown = check_name(page.pupil.shown_name);
  const Profile profile{
      .name = shown.problem.empty() ? shown.name : pupil->name(), .token = pupil->token(), .has_card = true};
  // An account is one pupil's own.
  if (page.pupil.own) profiles_.forget_cards();
  ProfileSlot slot = page.pupil.own ? profiles_.claim_new(profile) : ProfileSlot(profile, "");
  pupil->become_pupil(std::move(page), std::move(slot));
  active_ = players_.emplace_back(std::move(pupil)).get();
  ++owner_count_;
}

void Party::follow_cards() {
  if (auto arrival = visits_.update()) {
    if (arrival->player) seat_pupil(std::move(arrival->player), read_pupil_page(arrival->reply.fields));
    arrival->done(arrival->reply);
  }
  if (signed_in() && owner().needs_card()) sign_out();
}

void Party::seat_owner(ProfileSlot slot) {
  const int number = slot.number();
  active_ = &add_player(std::move(slot), 0);
  for (ProfileSlot& guest : profiles_.claim_guests_of(number)) add_player(std::move(guest), number);
  ++owner_count_;
}

std::unique_ptr<Player> Party::make_player(ProfileSlot slot) {
  auto player = std::make_unique<Player>(dial_, games_, std::move(slot), [this](const auto& notice) {
    if (std::ranges::find(notices_, notice) == notices_.end()) notices_.push_back(notice);
  });
  player->learn(descriptions_);
  return player;
}

Player& Party::add_player(ProfileSlot slot, int guest_of) {
  Player& player = *players_.emplace_back(make_player(std::move(slot)));
  player.set_guest_of(guest_of);
  return player;
}

bool Party::hosting() const { return std::ranges::any_of(players_, is_host); }

bool Party::has_player_in_game() const {
  return std::ranges::any_of(players_, [](const auto& player) {
    const auto& room = player->room();
    return room && room->you && (room->phase == Phase::lobby || room->still_playing());
  });
}

Player* Party::player_in(size_t seat) const {
  for (const auto& player : players_) {
    if (player->room() && player->room()->you == seat) return player.get();
  }
  return nullptr;
}

Player* Party::next_active() const {
  const Room* shown = room();
  if (shown == nullptr || shown->phase != Phase::playing || !owner().room()) return &owner();
  Player* mover = shown->turn ? player_in(*shown->turn) : nullptr;
  return mover != nullptr ? mover : active_;
}

bool Party::busy() const {
  if (visits_.busy()) return true;
  if (!signed_in()) return false;
  return next_active() != active_ ||
         std::ranges::any_of(players_, [](const auto& player) { return player->busy() || !player->ever_online(); });
}

void Party::update() {
  follow_cards();
  if (!signed_in()) return;
  if (owner().forgotten()) {
    notices_ = {owner().trouble()};
    return sign_out();
  }
  keep_guests_with_owner();
  // Each connection hears the news in its own time. Waiting until both views agree keeps the game from going backwards.
  Player* next = next_active();
  const auto& from = active_->room();
  const auto& to = next->room();
  if (!from || !to || (from->stage() == to->stage() && from->turn == to->turn)) active_ = next;
}

void Party::keep_guests_with_owner() {
  for (auto entry = players_.begin() + 1; entry != players_.end();) {
    Player& guest = **entry;
    if (guest.dismissed() || (is_idle(guest) && !guest.room())) {
      if (active_ == &guest) active_ = &owner();
      guest.set_guest_of(0);
      entry = players_.erase(entry);
      continue;
    }
    if (is_idle(guest) && is_idle(owner()) && (!owner().room() || owner().room()->code != guest.room()->code)) {
      guest.request("room.leave", {}, [](const Reply&) {});
    }
    ++entry;
  }
}

void Party::request(const std::string& type, Json fields, OnReply done) const {
  const auto host = std::ranges::find_if(players_, is_host);
  (host == players_.end() ? owner() : **host).request(type, std::move(fields), std::move(done));
}

void Party::create(const RoomPlan& plan, const OnReply& done) {
  owner().request("room.create",
                  {{"game", plan.game}, {"options", plan.options}, {"private", plan.is_private}, {"watch", plan.watch}},
                  noting_options(plan.options, done));
}

void Party::join(const Invitation& invitation, const OnReply& done) const {
  const std::string code = ascii_upper(trim(invitation.code));
  owner().join(
      {.code = code, .watch = invitation.watch, .wait = invitation.wait}, [this, code, done](const Reply& reply) {
        // Running `ludus join CODE` again is how many will come back to their game.
        const auto& current = owner().room();
        const bool is_back = current && current->code == code && (current->lesson || current->phase != Phase::lobby);
        done(is_back ? Reply{} : reply);
      });
}

void Party::add_guest(const std::string& name, const OnReply& done) {
  if (room() == nullptr || room()->phase != Phase::lobby) {
    done({.error = "already_started", .message = "People can only be added in a room's lobby."});
  } else if (size() == max_people_at_keyboard) {
    done({.error = "room_full", .message = fmt::format("At most {} people can share a keyboard.", size())});
  } else {
    Player& guest = add_player(profiles_.claim_named(name), owner().slot_number());
    guest.request("room.join", {{"room", room()->code}}, [&guest, done](const Reply& reply) {
      // One who is refused may be in a game elsewhere, and must not be made to leave that.
      if (!reply.ok()) guest.dismiss(reply.message);
      done(reply);
    });
  }
}

void Party::change_options(const Json& options, const OnReply& done) {
  request("room.options", {{"options", options}}, noting_options(options, done));
}

void Party::finish_round(const OnReply& done) const {
  // If this fails, so does what follows.
  if (room()->paused && room()->is_lone()) request("room.resume", {}, [](const Reply&) {});
  active().act({{"type", "done"}}, done);
}

OnReply Party::noting_options(const Json& options, const OnReply& done) {
  return [this, options, done](const Reply& reply) {
    if (reply.ok() && owner().room()) {
      chosen_options_ = options;
      chosen_for_stage_ = owner().room()->stage();
    }
    done(reply);
  };
}

std::optional<Json> Party::chosen_options() const {
  if (room() == nullptr || room()->stage() != chosen_for_stage_) return std::nullopt;
  return std::optional<Json>(std::in_place, chosen_options_);
}

}  // namespace ludus::client
