#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "bench/load/benchmarks/benchmarks.hpp"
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

CLI::App* add_moves(CLI::App& app, MovesSettings& settings) {
  CLI::App* command = app.add_subcommand("moves", "Measures moves a CPU-second, and memory, by turns with a peer");
  command->add_option("--rooms", settings.rooms, "Rooms of three, for each table of figures")
      ->check(CLI::Range(1, 6000))
      ->capture_default_str();
  add_count(*command, "--rounds", settings.rounds, 1, 100, "Runs of each server");
  add_count(*command, "--seconds", settings.seconds, 1, 40, "The length of a run");
  add_count(*command, "--warm-up", settings.warm_up, 0, 10, "Seconds of play before it");
  command->add_option("--peer", settings.peer, "The folder of the Colyseus peer, with its packages installed")
      ->check(CLI::ExistingDirectory);
  return command;
}

CLI::App* add_district(CLI::App& app, DistrictSettings& settings) {
  CLI::App* command = app.add_subcommand("district", "Times many players at a class's pace, and then their return");
  add_count(*command, "--players", settings.players, 12, 19'000, "A quarter for each game");
  add_count(*command, "--seconds", settings.seconds, 1, 86'400, "The length of play before the kill");
  add_count(*command, "--pace-ms", settings.pace_ms, 50, 30'000, "The time between a player's actions");
  command->add_option("--slow-disk", settings.slow_disk, "slow_disk.so, to add 10 ms to each of the server's syncs")
      ->check(CLI::ExistingFile);
  return command;
}

CLI::App* add_room_size(CLI::App& app, RoomSizeSettings& settings) {
  CLI::App* command = app.add_subcommand("room-size", "Compares an action's CPU time in rooms of 64 and of 8");
  add_count(*command, "--seconds", settings.seconds, 1, 600, "The length of each case");
  command->add_option("--case", settings.cases, "Runs only these cases");
  return command;
}

CLI::App* add_leaderboards(CLI::App& app, LeaderboardSettings& settings) {
  CLI::App* command = app.add_subcommand("leaderboards", "Times top tens and ranks, and moves beside them");
  command->add_option("--results", settings.results, "Stored results, for each table of figures")
      ->check(CLI::Range(1000, 10'000'000))
      ->capture_default_str();
  add_count(*command, "--results-each", settings.results_each, 1, 100, "Results of the average player");
  add_count(*command, "--seconds", settings.seconds, 1, 600, "The length of play, without queries and with them");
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
  MovesSettings moves;
  DistrictSettings district;
  RoomSizeSettings room_size;
  LeaderboardSettings leaderboards;
  const CLI::App* moves_command = add_moves(app, moves);
  const CLI::App* district_command = add_district(app, district);
  const CLI::App* room_size_command = add_room_size(app, room_size);
  const CLI::App* leaderboards_command = add_leaderboards(app, leaderboards);
  CLI11_PARSE(app, argc, argv);

  OwnServer server(std::filesystem::absolute(program));
  try {
    if (*crashes_command) check_crashes(server, seed, crashes);
    if (*memory_command) check_memory(server, seed, memory);
    if (*crowding_command) check_crowding(server, seed, crowding);
    if (*moves_command) measure_moves(server, seed, moves);
    if (*district_command) measure_district(server, seed, district);
    if (*room_size_command) measure_room_size(server, seed, room_size);
    if (*leaderboards_command) measure_leaderboards(server, seed, leaderboards);
  } catch (const std::exception& error) {
    fmt::print("\nThe end of the server's log:\n{}\nFAILED: {}\n", server.end_of_log(), error.what());
    return EXIT_FAILURE;
  }
  const bool is_check = *crashes_command || *memory_command || *crowding_command;
  fmt::print("{}\n", is_check ? "PASSED" : "Every answer was right.");
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace ludus::load

int main(int argc, char** argv) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  return ludus::load::run_command(argc, argv);
}
