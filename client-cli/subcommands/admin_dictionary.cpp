#include <fmt/format.h>

#include "client-cli/subcommands/admin.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "client-cli/subcommands/word_files.hpp"
#include "client-cli/text/layout.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

void export_dictionary(const Admin& admin, OutputFormat format) {
  const Texts words = lines_of(admin.get_text("dictionary/words"));
  if (format == OutputFormat::json) return print_json({{"words", words}});
  for (const std::string& word : words) fmt::print("{}\n", printable(word));
}

}  // namespace

void run_dictionary(const CommandLine& command_line) {
  const Admin admin(command_line);
  if (command_line.action == "export") return export_dictionary(admin, command_line.format);
  if (command_line.action != "show" && admin.send("GET", "dictionary").at("source") == "custom") {
    confirm_with_person(command_line, "Drop the custom dictionary that Bog uses now?");
  }
  const Json answer = command_line.action == "replace"
                          ? admin.send("PUT", "dictionary", read_text(command_line.file, command_line.reading.encoding))
                          : admin.send(command_line.action == "restore" ? "DELETE" : "GET", "dictionary");
  if (command_line.format == OutputFormat::json) return print_json(answer);

  for (const Json& dropped : answer.value("dropped", Json::array())) {
    fmt::print("{}\n", dropped_sentence(dropped.at("reason").get<std::string>(),
                                        {dropped.at("count"), dropped.at("first_line"), dropped.at("first_text")}));
  }
  fmt::print("Bog uses {} dictionary of {}, and {}.\n", answer.at("source") == "custom" ? "a custom" : "the built-in",
             count_of(answer.at("words"), "word"), count_of(answer.at("approved"), "approved proposal"));
}

}  // namespace ludus::client
