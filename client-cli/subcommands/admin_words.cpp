#include <fmt/format.h>

#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {
namespace {

void list_single_words(const School& school) {
  const Json answer = school.send("GET", "admin/words");
  Texts lines = listing("Added", answer.at("added").get<Texts>());
  append(lines, listing("Banned", answer.at("banned").get<Texts>()));
  school.show(answer, lines);
}

std::string describe_single_word(const std::string& text, const Json& word) {
  const std::string status = text_of(word, "status");
  return fmt::format("{}{}. It counts in Bog: {}. It is a probe: {}. It can be a target: {}.", ascii_upper(text),
                     status.empty() ? " is neither added nor banned" : " is " + status, text_of(word, "bog"),
                     text_of(word, "probe"), text_of(word, "target"));
}

}  // namespace

int run_words(const CommandLine& command_line) {
  const School school(command_line);
  if (command_line.action == "list") {
    list_single_words(school);
    return 0;
  }
  const auto act = [&school, &action = command_line.action](const std::string& word) {
    if (action == "show") return school.send("GET", "admin/words/" + word);
    return action == "forget" ? school.send("DELETE", "admin/words/" + word)
                              : school.send("POST", "admin/words/" + word + "/" + action);
  };
  return for_each_word(command_line, "words", act, describe_single_word);
}

}  // namespace ludus::client
