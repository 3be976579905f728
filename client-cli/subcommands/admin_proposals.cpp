#include <fmt/format.h>

#include "client-cli/subcommands/admin.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::client {
namespace {

void list_proposals(const Admin& admin, const CommandLine& command_line) {
  const Json answer = admin.send("GET", "proposals?status=" + command_line.status);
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

Json act_on_proposal(const Admin& admin, const std::string& action, const std::string& word) {
  // Anything else could change the meaning of the route.
  if (word.empty() || !is_lower_letters(word)) {
    throw Refusal("not_found", fmt::format("\"{}\" is not a word of the letters A to Z.", excerpt(word)));
  }
  return action == "remove" ? admin.send("DELETE", "proposals/" + word)
                            : admin.send("POST", fmt::format("proposals/{}/{}", word, action));
}

}  // namespace

int run_proposals(const CommandLine& command_line) {
  const Admin admin(command_line);
  if (command_line.action == "list") return list_proposals(admin, command_line), 0;

  // One mistyped word does not keep the others from being done.
  Json done = Json::array();
  for (const std::string& typed : command_line.words) {
    const std::string word = ascii_lower(trim(typed));
    try {
      done.push_back(act_on_proposal(admin, command_line.action, word));
    } catch (const Refusal& refusal) {
      if (refusal.code() != "not_found") throw;
      fmt::print(stderr, "ludus: {}\n", printable(refusal.what()));
      continue;
    }
    if (command_line.format == OutputFormat::json) continue;
    fmt::print("{} is {}.\n", ascii_upper(word),
               command_line.action == "remove" ? "removed" : printable(done.back().value("status", "")));
  }
  if (command_line.format == OutputFormat::json) print_json({{"proposals", done}});
  return done.size() == command_line.words.size() ? 0 : 1;
}

}  // namespace ludus::client
