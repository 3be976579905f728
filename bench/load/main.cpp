#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "bench/load/checks/checks.hpp"

namespace ludus::load {
namespace {

void add_count(CLI::App& command, const std::string& flag, size_t& value, size_t least, size_t most,
               const std::string& meaning) {
  command.add_option(flag, value, meaning)->check(CLI::Range(least, most))->capture_default_str();
}

CLI::App* add_crashes(CLI::App& app, CrashSettings& settings) {
  CLI::App* command = app.add_subcommand("crashes", "Kills the server under load, and compares it with a ledger");
  add_count(*command, "--rounds", settings.rounds, 2, 100'000, "Kills in play");
  add_count(*command, "--parties", settings.parties, 4, 200, "Rooms at a time");
  add_count(*command, "--largest-room", settings.largest_room, 4, 64, "Players in the largest rooms");
  add_count(*command, "--most-actions", settings.most_actions, 10, 100'000, "The most actions between two kills");
  const std::map<std::string, Sabotage> sabotages{{"old-database", Sabotage::old_database},
                                                  {"new-keys", Sabotage::new_keys},
                                                  {"cleared-marks", Sabotage::cleared_marks},
                                                  {"struck-result", Sabotage::struck_result}};
  command
      ->add_option_function<std::string>(
          "--sabotage", [&settings, sabotages](const std::string& name) { settings.sabotage = sabotages.at(name); },
          "Makes a fault on purpose, so the check must fail")
      ->check(CLI::IsMember(sabotages));
  return command;
}

CLI::App* add_memory(CLI::App& app, MemorySettings& settings) {
  CLI::App* command = app.add_subcommand("memory", "Plays many games, and watches the server's memory and files");
  add_count(*command, "--games", settings.games, 200, 10'000'000, "Games to finish");
  add_count(*command, "--parties", settings.parties, 4, 200, "Rooms at a time");
  command->add_flag("--abandon-rooms", settings.abandons_rooms, "Players never leave a room, so the check must fail");
  return command;
}

CLI::App* add_crowding(CLI::App& app, CrowdingSettings& settings) {
  CLI::App* command = app.add_subcommand("crowding", "Times a class's moves while one pupil misbehaves");
  add_count(*command, "--seconds", settings.seconds, 2, 120, "The length of each case");
  add_count(*command, "--connection-limit", settings.connection_limit, 100, 20'000, "The server's --max-connections");
  add_count(*command, "--earlier-games", settings.earlier_games, 0, 1'000'000, "Games that fill the leaderboards");
  add_count(*command, "--slowest-ms", settings.slowest_ms, 1, 60'000, "The highest p99 that passes");
  command->add_option("--case", settings.cases, "Runs only these cases");
  return command;
}

int run_command(int argc, char** argv) {
  CLI::App app("Puts a Ludus server of its own under load, and checks every answer.");
  app.require_subcommand(1)->fallthrough();
  std::string program;
  uint64_t seed = 1;
  app.add_option("--server", program, "The ludus-server to start")->required()->check(CLI::ExistingFile);
  app.add_option("--seed", seed, "Of the bots' choices and the moments of kills")->capture_default_str();
  CrashSettings crashes;
  MemorySettings memory;
  CrowdingSettings crowding;
  const CLI::App* crashes_command = add_crashes(app, crashes);
  const CLI::App* memory_command = add_memory(app, memory);
  const CLI::App* crowding_command = add_crowding(app, crowding);
  CLI11_PARSE(app, argc, argv);

  OwnServer server(std::filesystem::absolute(program));
  try {
    if (*crashes_command) check_crashes(server, seed, crashes);
    if (*memory_command) check_memory(server, seed, memory);
    if (*crowding_command) check_crowding(server, seed, crowding);
  } catch (const std::exception& error) {
    fmt::print("\nThe end of the server's log:\n{}\nFAILED: {}\n", server.end_of_log(), error.what());
    return EXIT_FAILURE;
  }
  fmt::print("PASSED\n");
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace ludus::load

int main(int argc, char** argv) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  return ludus::load::run_command(argc, argv);
}
