#include <fmt/format.h>

#include "client-cli/commands/admin.hpp"
#include "client-cli/commands/print_json.hpp"
#include "client-cli/commands/school.hpp"
#include "client-cli/commands/subcommands.hpp"
#include "client-cli/commands/word_files.hpp"
#include "client-cli/session/vocabularies.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

void list_vocabularies(const CommandLine& command_line) {
  const Json answer = choose_server(command_line).fetch_json({.target = "/api/v1/vocabularies"});
  if (command_line.format == OutputFormat::json) return print_json(answer);
  if (answer.at("vocabularies").empty()) fmt::print("There are no vocabularies but the built-in one.\n");
  for (const Json& vocabulary : answer.at("vocabularies")) {
    fmt::print("{}: {}\n", printable(vocabulary.at("name").get<std::string>()), describe_vocabulary(vocabulary));
  }
}

void print_report(const Json& report, const std::string& action) {
  if (action == "remove")
    return fmt::print("The list \"{}\" is removed.\n", printable(report.at("name").get<std::string>()));
  for (const Json& word : action == "show" ? report.at("words") : Json::array()) {
    const auto meaning = word.at("meaning").get<std::string>();
    fmt::print("{}\n", printable(word.at("entry").get<std::string>() + (meaning.empty() ? "" : ": " + meaning)));
  }
  for (const std::string& sentence : read_aloud(describe_storing({report, report.value("message", "")}))) {
    fmt::print("{}\n", printable(sentence));
  }
}

}  // namespace

int run_vocabularies(const CommandLine& command_line) {
  const std::string& action = command_line.action;
  if (action == "list") {
    list_vocabularies(command_line);
    return 0;
  }
  const Admin admin(command_line);
  const std::string route = "vocabularies/" + percent_encode(command_line.vocabulary);
  if (action == "export") {
    print_document(admin.get_text(route + "/text"));
    return 0;
  }
  if (action != "show" &&
      has_list_called(admin.server().fetch_json({.target = "/api/v1/vocabularies"}).at("vocabularies"),
                      command_line.vocabulary)) {
    confirm_with_person(command_line, fmt::format("{} the list \"{}\"?", action == "add" ? "Replace" : "Remove",
                                                  command_line.vocabulary));
  }
  const Json report =
      action == "add" ? admin.send_for_report("PUT", route, read_pasted(command_line, how_to_write_entries), "problems")
                      : admin.send(action == "remove" ? "DELETE" : "GET", route);
  command_line.format == OutputFormat::json ? print_json(report) : print_report(report, action);
  return report.contains("code") ? 1 : 0;
}

}  // namespace ludus::client
