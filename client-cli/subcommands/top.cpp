#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/server/leaderboard_formats.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

void print_tables(const std::vector<Leaderboard>& boards, bool with_ids) {
  for (const Leaderboard& board : boards) {
    if (&board != &boards.front()) fmt::print("\n");
    fmt::print("{}\n{}\n", printable(fmt::format("{} ({})", board.heading, board.id)),
               fmt::join(as_table(board, with_ids), "\n"));
  }
}

}  // namespace

void run_top(const CommandLine& command_line) { print_top_tens(command_line, choose_server(command_line), {}, false); }

void print_top_tens(const CommandLine& command_line, const Server& server, TopQuery scope, bool with_ids) {
  scope.board = command_line.board;
  scope.period = command_line.period;
  scope.per = command_line.per;
  scope.limit = command_line.limit;
  const std::vector<Leaderboard> boards = fetch_leaderboards(server, scope);
  if (command_line.format == OutputFormat::text) {
    print_tables(boards, with_ids);
  } else if (command_line.format == OutputFormat::csv) {
    fmt::print("{}", as_csv(boards));
  } else {
    Json answers = Json::array();
    for (const Leaderboard& board : boards) answers.push_back(board.answer);
    print_json(command_line.board.empty() ? Json{{"boards", answers}} : answers.front());
  }
}

}  // namespace ludus::client
