#include <fmt/format.h>

#include "client-cli/subcommands/admin.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

void list_single_words(const Admin& admin, OutputFormat format) {
  const Json answer = admin.send("GET", "words");
  if (format == OutputFormat::json) return print_json(answer);
  Texts lines = listing("Added", answer.at("added").get<Texts>());
  append(lines, listing("Banned", answer.at("banned").get<Texts>()));
  for (const std::string& line : lines) fmt::print("{}\n", printable(line));
}

std::string describe_single_word(const std::string& text, const Json& word) {
  const std::string status = text_of(word, "status");
  return fmt::format("{}{}. It counts in Bog: {}. It is a probe: {}. It can be a target: {}.", ascii_upper(text),
                     status.empty() ? " is neither added nor banned" : " is " + status, text_of(word, "bog"),
                     text_of(word, "probe"), text_of(word, "target"));
}

}  // namespace

int run_words(const CommandLine& command_line) {
  const Admin admin(command_line);
  if (command_line.action == "list") {
    list_single_words(admin, command_line.format);
    return 0;
  }
  const auto act = [&admin, &action = command_line.action](const std::string& word) {
    if (action == "show") return admin.send("GET", "words/" + word);
    return action == "forget" ? admin.send("DELETE", "words/" + word)
                              : admin.send("POST", "words/" + word + "/" + action);
  };
  return for_each_word(command_line, "words", act, describe_single_word);
}

}  // namespace ludus::client
