#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "client-cli/commands/table.hpp"
#include "client-cli/games/game.hpp"
#include "client-cli/games/options.hpp"
#include "client-cli/plain/plain.hpp"
#include "client-cli/screens/full_screen.hpp"
#include "client-cli/session/diagnostics.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "client-cli/subcommands/word_files.hpp"
#include "client-cli/terminal/terminal.hpp"
#include "common/files/files.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {

namespace {

// Diagnostics go to standard error, unless that would write over the full screen.
void start_diagnostics(bool is_full_screen) {
  if (!is_full_screen || ::isatty(STDERR_FILENO) == 0) return enable_diagnostics(stderr);
  const std::filesystem::path log = user_data_folder() / "diagnostics.log";
  create_private_folder(log.parent_path());
  write_private_file(log, "");
  enable_diagnostics(std::fopen(log.c_str(), "ae"));
  fmt::print(stderr, "Diagnostics go to {}.\n", printable(log.string()));
}

// Gives the list to the server, which judges every word, and returns its id there.
std::string load_word_list(const CommandLine& command_line) {
  std::string list = read_own_dictionary(command_line, "abcdefghijklmnopqrstuvwxyz");
  const Json loaded = School(command_line).upload("POST", "admin/word-lists", std::move(list));
  diagnose("Word list: " + to_text(loaded));
  return loaded.at("id");
}

QuickStart game_to_play(const CommandLine& command_line, const Server& server) {
  Descriptions games = fetch_descriptions(server);
  std::erase_if(games, [](const Description& game) { return find_game(game.id) == nullptr; });
  const Description& game = description_named(games, command_line.game);
  return {.game = game.id,
          .options = apply_settings(game.room_options(), Json::object(), command_line.words),
          .can_finish_early = find_game(game.id)->can_finish_early};
}

}  // namespace

int run_play(const CommandLine& command_line) {
  const bool is_full_screen = !command_line.plain && terminal::is_capable();
  if (command_line.diagnostics) start_diagnostics(is_full_screen);
  const std::string name = command_line.name ? valid_name(*command_line.name) : "";
  Texts games;
  for (const Game& game : all_games()) games.push_back(game.id);
  Session session(choose_server(command_line), games);
  // A private server that cannot start will not do so later either, and the shell is the place to say why.
  session.server.locate();
  session.admin = {.token = command_line.admin_token, .data_dir = command_line.data_dir};
  session.encoding = command_line.reading.encoding;
  if (!command_line.dictionary.empty()) session.word_list = load_word_list(command_line);
  if (command_line.bog_options) session.quick_start = {.game = "bog", .options = *command_line.bog_options};
  if (!command_line.game.empty()) session.quick_start = game_to_play(command_line, session.server);
  name.empty() ? session.party.resume() : session.party.sign_in(name);
  if (command_line.room_code) session.invitation = {.code = *command_line.room_code, .watch = command_line.watch};

  int status = 0;
  if (is_full_screen) {
    status = run_full_screen(session, command_table);
  } else {
    run_plain(session, command_table);
  }
  const std::string farewell = session.farewell();
  session.end_visit();
  if (!farewell.empty()) std::puts(printable(farewell).c_str());
  return status;
}

}  // namespace ludus::client
