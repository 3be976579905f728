#include <cstdio>

#include "client-cli/commands/subcommands.hpp"
#include "client-cli/games/game.hpp"
#include "client-cli/plain/plain.hpp"
#include "client-cli/screens/full_screen.hpp"
#include "client-cli/terminal/terminal.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {

int run_play(const CommandLine& command_line) {
  const std::string name = command_line.name ? valid_name(*command_line.name) : "";
  Texts games;
  for (const Game& game : all_games()) games.push_back(game.id);
  Session session(choose_server(command_line), games);
  // A private server that cannot start will not do so later either, and the shell is the place to say why.
  session.server.locate();
  name.empty() ? session.party.resume() : session.party.sign_in(name);
  if (command_line.room_code) session.invitation = {.code = *command_line.room_code, .watch = command_line.watch};

  int status = 0;
  if (!command_line.plain && terminal::is_capable()) {
    status = run_full_screen(session);
  } else {
    run_plain(session);
  }
  if (const std::string farewell = session.farewell(); !farewell.empty()) std::puts(printable(farewell).c_str());
  return status;
}

}  // namespace ludus::client
