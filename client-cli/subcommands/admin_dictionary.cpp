#include <fmt/format.h>

#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "client-cli/subcommands/word_files.hpp"
#include "client-cli/text/layout.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client {

void run_dictionary(const CommandLine& command_line) {
  const School school(command_line);
  if (command_line.action == "export") {
    const Texts words = lines_of(school.download("admin/dictionary/words"));
    return school.show({{"words", words}}, words);
  }
  if (command_line.action != "show" && school.send("GET", "admin/dictionary").at("source") == "custom") {
    confirm_with_person(command_line, "Drop the custom dictionary that Bog uses now?");
  }
  const Json answer =
      command_line.action == "replace"
          ? school.upload("PUT", "admin/dictionary", read_text(command_line.file, command_line.reading.encoding))
          : school.send(command_line.action == "restore" ? "DELETE" : "GET", "admin/dictionary");
  if (command_line.format == OutputFormat::json) return print_json(answer);

  for (const Json& dropped : answer.value("dropped", Json::array())) {
    fmt::print("{}\n", dropped_sentence(dropped.at("reason").get<std::string>(),
                                        {dropped.at("count"), dropped.at("first_line"), dropped.at("first_text")}));
  }
  fmt::print("Bog uses {} dictionary of {}, and {}.\n", answer.at("source") == "custom" ? "a custom" : "the built-in",
             count_of(answer.at("words"), "word"), count_of(answer.at("approved"), "approved proposal"));
}

}  // namespace ludus::client
