#pragma once

#include <functional>
#include <string>

#include "client-cli/games/game.hpp"
#include "client-cli/mode/command.hpp"
#include "client-cli/session/session.hpp"

namespace ludus::client {

// The full screen or plain mode, as a command sees it.
class Mode {
 public:
  using OnFields = std::function<void(const Json& fields)>;

  Mode(Session& session, CommandTable table) : session_(session), table_(table) {}
  Mode(const Mode&) = delete;
  Mode& operator=(const Mode&) = delete;
  virtual ~Mode() = default;

  Session& session() const { return session_; }
  Party& party() const { return session_.party; }
  // Throws std::invalid_argument with a sentence if the user is in no room.
  const Room& room() const;

  // The game of the room, or else the one that was chosen last. The session must know its games.
  const Description& description() const;
  const Game& game() const { return *find_game(description().id); }
  void choose_game(const std::string& id) { chosen_game_ = id; }

  Commands commands() const { return table_(*this); }
  // Asks the command's question, and after a yes runs it. Throws its obstacle as std::invalid_argument.
  void carry_out(const Command& command, const std::string& arguments);

  // Sends a request about the room, and tells the user if it is refused.
  void request(const std::string& type, Json fields = {}, OnFields then = nullptr);
  // A reply handler that either says why the request was refused, or goes on.
  OnReply answering(OnFields then = nullptr);

  // Starts that assignment, or else the pupil's practice, or returns to its game.
  void start_homework(std::optional<int64_t> assignment);

  // The rules of a game as paragraphs. The second gives them under the room's options, in a room for that game.
  static Texts default_rules(const Description& wanted);
  void request_rules(const Description& wanted, const std::function<void(const Texts&)>& done);

  void quit() { has_quit_ = true; }
  bool has_quit() const { return has_quit_; }

  virtual void say(const std::string& sentence) = 0;
  virtual void confirm(const std::string& title, const std::string& question, Task if_yes) = 0;
  // Lets the user try another name if theirs will not do in that room.
  virtual void join(const Invitation& invitation) = 0;
  // Says that the user has asked for the game to end, so that what they type next is no late move.
  virtual void expect_end() = 0;

 protected:
  // Is given each reply before the command that asked for it, and tells of a refusal.
  virtual void report(const Reply& reply) = 0;

 private:
  Session& session_;
  CommandTable table_;
  std::string chosen_game_;
  bool has_quit_ = false;
};

inline constexpr const char* in_no_room = "You are in no room. Type play, new or join first.";

}  // namespace ludus::client
