#include <fmt/format.h>

#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/school.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "client-cli/subcommands/word_files.hpp"
#include "client-cli/text/layout.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

Json act_on_targets(const School& school, const CommandLine& command_line, int length) {
  const std::string route = fmt::format("admin/targets/{}", length);
  if (command_line.action == "list") {
    const std::string text = school.download(route + "/words");
    return {{"length", length}, {"words", text.empty() ? Texts() : lines_of(text)}};
  }
  if (command_line.action == "add")
    return school.upload("POST", route + command_line.reading.query(),
                         read_text(command_line.file, command_line.reading.encoding));
  if (command_line.action == "erase") {
    confirm_with_person(command_line, fmt::format("Erase the list of {}-letter targets, and its marks?", length));
    return school.send("DELETE", route);
  }
  if (command_line.action == "clear-marks") return school.send("DELETE", route + "/marks");
  if (command_line.action == "restore") return school.send("POST", route + "/restore");
  return school.send("GET", route);
}

void print_targets(std::string_view action, const Json& answer) {
  if (action == "list") {
    for (const std::string& word : answer.at("words").get<Texts>()) fmt::print("{}\n", printable(word));
    return;
  }
  if (action == "add") {
    for (const std::string& sentence : describe_flag_choices(answer)) fmt::print("{}\n", printable(sentence));
    for (const Json& line : answer.at("skipped")) {
      fmt::print("Skipped line {} (\"{}\"): {}\n", line.at("line").get<int64_t>(), printable(line.value("text", "")),
                 printable(line.value("reason", "")));
    }
    fmt::print("Added {}, and skipped {}.\n", count_of(answer.at("added"), "word"),
               count_of(std::ssize(answer.at("skipped")), "line"));
  }
  fmt::print("The list of {}-letter targets has {}, {} of them used.\n", answer.at("length").get<int>(),
             count_of(answer.at("total"), "word"), answer.at("used").get<int64_t>());
  if (const int64_t latin = answer.value("used_in_latin", 0); latin > 0) {
    fmt::print("Latin games have used {} of that length.\n", count_of(latin, "word"));
  }
}

}  // namespace

void run_targets(const CommandLine& command_line) {
  const School school(command_line);
  Json answers = Json::array();
  for (const int length : command_line.length ? std::vector{*command_line.length} : std::vector{3, 4, 5, 6}) {
    answers.push_back(act_on_targets(school, command_line, length));
  }
  if (command_line.format == OutputFormat::json) {
    print_json(command_line.length ? answers.front() : Json{{"lists", answers}});
  } else {
    for (const Json& answer : answers) print_targets(command_line.action, answer);
  }
}

}  // namespace ludus::client
