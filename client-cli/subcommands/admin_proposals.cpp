#include <fmt/format.h>

#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

void list_proposals(const School& school, const CommandLine& command_line) {
  const Json answer = school.send("GET", "admin/proposals?status=" + command_line.status);
  if (command_line.format == OutputFormat::json) return print_json(answer);
  if (answer.at("proposals").empty()) {
    fmt::print("There are no {} words.\n", command_line.status == "all" ? "proposed" : command_line.status);
  }
  for (const Json& proposal : answer.at("proposals")) {
    fmt::print("{:20} {:9} proposed {}, first on {}\n", printable(proposal.value("word", "")),
               printable(proposal.value("status", "")), count_of(proposal.at("times"), "time"),
               printable(proposal.value("at", "").substr(0, 10)));
  }
}

}  // namespace

int run_proposals(const CommandLine& command_line) {
  const School school(command_line);
  if (command_line.action == "list") return list_proposals(school, command_line), 0;
  const bool removes = command_line.action == "remove";
  const auto act = [&](const std::string& word) {
    return removes ? school.send("DELETE", "admin/proposals/" + word)
                   : school.send("POST", "admin/proposals/" + word + "/" + command_line.action);
  };
  return for_each_word(command_line, "proposals", act, [&](const std::string& word, const Json& answer) {
    return fmt::format("{} is {}.", ascii_upper(word), removes ? "removed" : answer.value("status", ""));
  });
}

}  // namespace ludus::client
