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

Json act_on_word(const Admin& admin, const std::string& action, const std::string& word) {
  // Anything else could change the meaning of the route.
  if (word.empty() || !is_lower_letters(word)) {
    throw Refusal("bad_request", fmt::format("\"{}\" is not a word of the letters A to Z.", excerpt(word)));
  }
  const std::string route = "words/" + word;
  if (action == "show") return admin.send("GET", route);
  return action == "forget" ? admin.send("DELETE", route) : admin.send("POST", route + "/" + action);
}

std::string describe_single_word(const Json& word) {
  const std::string status = text_of(word, "status");
  return fmt::format("{}{}. It counts in Bog: {}. It is a probe: {}. It can be a target: {}.",
                     ascii_upper(text_of(word, "word")),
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

  // One mistyped word does not keep the others from being done.
  Json done = Json::array();
  for (const std::string& typed : command_line.words) {
    try {
      done.push_back(act_on_word(admin, command_line.action, ascii_lower(trim(typed))));
      if (command_line.format != OutputFormat::json) fmt::print("{}\n", printable(describe_single_word(done.back())));
    } catch (const Refusal& refusal) {
      if (refusal.code() != "not_found" && refusal.code() != "bad_request") throw;
      fmt::print(stderr, "ludus: {}\n", printable(refusal.what()));
    }
  }
  if (command_line.format == OutputFormat::json) print_json({{"words", done}});
  return done.size() == command_line.words.size() ? 0 : 1;
}

}  // namespace ludus::client
