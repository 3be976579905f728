#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "client-cli/net/link.hpp"
#include "client-cli/session/profiles.hpp"
#include "client-cli/session/room.hpp"

namespace ludus::client {

struct Reply {
  Json fields;          // of an `ok`
  std::string error;    // the code; empty for an `ok`
  std::string message;  // a sentence about the error
  std::string reason;   // a finer cause, if the error has one
  Json params = Json::object();
  std::string template_;  // the message with the places of its `params` open

  bool ok() const { return error.empty(); }
};

using OnReply = std::function<void(const Reply&)>;

struct Invitation {
  std::string code;
  bool watch = false;
  bool wait = false;  // if no seat is free: watch, and take one in the next game
};

// The place of a pupil who is outside a lesson, and whom its teacher may yet let in.
struct Doorstep {
  std::string code;
  Reply refusal;

  bool has_knocked() const { return refusal.reason == "knocked"; }
};

// The words that had not reached the server when their game ended.
struct LateWords {
  std::string sitting;
  Texts words;

  bool operator==(const LateWords&) const = default;
  std::string sentence() const;
};

// One identity on the server. It keeps itself connected and its view of the room up to date.
// Requests can be made at any time: they go out one by one, in order, whenever there is a connection.
class Player {
 public:
  // `games` are the ids of those that this client can show; it leaves a room of any other.
  // `tell` is given each sentence that the user should see.
  Player(Dial dial, Texts games, ProfileSlot slot, std::function<void(const std::string&)> tell);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  const std::string& name() const { return slot_.profile().name; }
  const std::string& token() const { return slot_.profile().token; }
  int slot_number() const { return slot_.number(); }
  const std::optional<Room>& room() const { return room_; }
  const std::optional<Doorstep>& doorstep() const { return doorstep_; }
  const LateWords& late_words() const { return late_words_; }
  // Counts how often the server has said that it erased somebody, whose name may be in what was fetched before.
  int64_t erasures() const { return erasures_; }

  // In a lesson the teacher may have given the player another name.
  const std::string& shown_name() const;

  bool online() const { return online_; }
  bool ever_online() const { return ever_online_; }
  bool busy() const { return !queue_.empty(); }

  // Why the player is offline. Empty while online, and until an attempt to connect has failed.
  const std::string& trouble() const { return trouble_; }

  // Whether the player has stopped reconnecting for good, for the reason in `trouble`.
  bool dismissed() const { return !link_; }
  // Whether that is because a teacher has erased the player, or their card's sign-in has ended. Their name and token
  // are then forgotten here too.
  bool forgotten() const { return forgotten_; }

  bool has_card() const { return slot_.profile().has_card; }
  // Whether the server is a published one, which serves nothing here without a card.
  bool is_outside() const { return is_outside_; }
  bool needs_card() const { return is_outside_ && !has_card() && !forgotten_; }
  // The pupil's page as it was last fetched.
  const std::optional<PupilPage>& page() const { return page_; }
  void fetch_page(OnReply done);

  // For a player whom `class.enter` has just signed in. The slot holds their token and new name.
  void become_pupil(PupilPage page, ProfileSlot slot);
  // Wipes the stored profile, and asks the server to end the sign-in.
  void sign_out();

  // Gives each room its game's description. The descriptions must outlive the player.
  void learn(const Descriptions& descriptions);

  void request(const std::string& type, Json fields, OnReply done);

  // A refusal that the teacher of a lesson can overrule leaves the player on its doorstep, until a view comes.
  void join(const Invitation& invitation, OnReply done);

  // Withdraws the knock too, unless the player is in a room: there only leaving the room does.
  void leave_doorstep();

  // Makes a move that counts once, however often the connection drops, and only in the game that it was meant for.
  void act(Json action, OnReply done);

  void note_late_word(const std::string& sitting, const std::string& word);

  void rename(const std::string& name);
  void set_guest_of(int slot_number);

  // The value of a game's first option that the menu offers, as it is typed; empty if none has been chosen.
  std::string menu_choice(const std::string& game) const;
  void set_menu_choice(const std::string& game, const std::string& value);

  // Disconnects for good. The seat is kept.
  void dismiss(const std::string& reason);

 private:
  struct Request {
    Json message;
    OnReply done;
    std::optional<std::string> game;  // for a move: the sitting that it belongs to
    bool sent = false;
  };

  void connect(std::chrono::milliseconds delay);
  void greet();
  void send(const Json& message);
  void receive(const std::string& text);
  void receive_push(const std::string& type, const Json& message);
  void receive_leaving(const Json& message);
  void receive_greeting(const Reply& reply);
  void come_online(const Reply& reply);
  void keep_page(PupilPage page);
  void knock_again();
  void forget(const std::string& reason);

  void lose_link(const std::string& cause);
  void send_next();
  void finish_request(const Reply& reply);
  void set_room(std::optional<Room> room);
  void remember(const Profile& profile);
  std::string current_game() const;

  Dial dial_;
  Texts games_;
  const Descriptions* descriptions_ = nullptr;
  ProfileSlot slot_;
  std::function<void(const std::string&)> tell_;
  std::unique_ptr<Link> link_;
  bool online_ = false;
  bool ever_online_ = false;
  bool forgotten_ = false;
  bool is_outside_ = false;
  int64_t erasures_ = 0;
  std::string trouble_;
  std::chrono::milliseconds retry_delay_{};
  std::deque<Request> queue_;
  int64_t last_id_ = 0;
  Json view_;
  std::optional<Room> room_;
  std::optional<Doorstep> doorstep_;
  LateWords late_words_;
  std::optional<PupilPage> page_;
  std::map<int64_t, Mark> marks_;  // by assignment: the latest that the server has told
};

}  // namespace ludus::client
