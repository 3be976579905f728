#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>

#include "client-cli/commands/print_json.hpp"
#include "client-cli/commands/subcommands.hpp"
#include "client-cli/server/private_server.hpp"
#include "client-cli/text/layout.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/protocol.hpp"

namespace ludus::client {
namespace {

// A token from a file is sent only to the server that runs on that file's folder.
std::string find_admin_token(const CommandLine& command_line, const Server& server) {
  if (!command_line.admin_token.empty()) {
    const std::string token = trim(command_line.admin_token);
    if (printable(token) != token) throw std::invalid_argument("The admin token cannot hold control characters.");
    return token;
  }
  server.locate();  // a private server writes its token when it first starts
  const std::vector<DataFolder> folders = command_line.data_dir.empty()
                                              ? std::vector{DataFolder::standard(), private_folder()}
                                              : std::vector{DataFolder{command_line.data_dir}};
  for (const DataFolder& folder : folders) {
    if (!server.runs_in(folder)) continue;
    if (const auto token = folder.admin_token()) return *token;
  }
  throw std::runtime_error(fmt::format(
      "The server at {} needs its admin token. Pass --token, or set LUDUS_ADMIN_TOKEN. Unless the server was "
      "given a token, it keeps one in the file admin-token in its data folder.",
      server.name()));
}

// The bytes as they are: the server works out the encoding.
std::string read_upload(const std::string& path) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& input = path == "-" ? std::cin : file;
  std::string bytes(max_upload_bytes + 1, '\0');
  input.read(bytes.data(), std::ssize(bytes));
  bytes.resize(static_cast<size_t>(input.gcount()));
  if (bytes.size() > max_upload_bytes) {
    throw std::runtime_error(
        fmt::format("{} is larger than the {} MiB that a server takes.", path, max_upload_bytes >> 20U));
  }
  if (!input.eof()) throw std::runtime_error(fmt::format("Cannot read {}: {}.", path, std::strerror(errno)));
  return bytes;
}

HttpRequest targets_request(const CommandLine& command_line, int length) {
  const std::string route = fmt::format("/api/v1/admin/targets/{}", length);
  switch (command_line.targets_action) {
    case TargetsAction::list:
      return {.target = route + "/words"};
    case TargetsAction::add:
      return {.method = "POST", .target = route, .body = read_upload(command_line.file)};
    case TargetsAction::erase:
      return {.method = "DELETE", .target = route};
    case TargetsAction::clear_marks:
      return {.method = "DELETE", .target = route + "/marks"};
    case TargetsAction::restore:
      return {.method = "POST", .target = route + "/restore"};
    default:
      return {.target = route};
  }
}

Json word_list_answer(int length, const std::string& text) {
  return {{"length", length}, {"words", text.empty() ? Texts() : lines_of(text)}};
}

void print_answer(TargetsAction action, const Json& answer) {
  if (action == TargetsAction::list) {
    for (const std::string& word : answer.at("words").get<Texts>()) fmt::print("{}\n", printable(word));
    return;
  }
  if (action == TargetsAction::add) {
    for (const Json& line : answer.at("skipped")) {
      fmt::print("Skipped line {} (\"{}\"): {}\n", line.at("line").get<int64_t>(), printable(line.value("text", "")),
                 printable(line.value("reason", "")));
    }
    fmt::print("Added {}, and skipped {}.\n", count_of(answer.at("added"), "word"),
               count_of(std::ssize(answer.at("skipped")), "line"));
  }
  fmt::print("The list of {}-letter targets has {}, {} of them used.\n", answer.at("length").get<int>(),
             count_of(answer.at("total"), "word"), answer.at("used").get<int64_t>());
}

}  // namespace

void run_admin(const CommandLine& command_line) {
  const Server server = choose_server(command_line);
  const std::string token = find_admin_token(command_line, server);
  Json answers = Json::array();
  for (const int length : command_line.length ? std::vector{*command_line.length} : std::vector{3, 4, 5, 6}) {
    HttpRequest request = targets_request(command_line, length);
    request.bearer_token = token;
    answers.push_back(command_line.targets_action == TargetsAction::list
                          ? word_list_answer(length, server.fetch(request))
                          : server.fetch_json(request));
  }
  if (command_line.format == OutputFormat::json) {
    print_json(command_line.length ? answers.front() : Json{{"lists", answers}});
  } else {
    for (const Json& answer : answers) print_answer(command_line.targets_action, answer);
  }
}

}  // namespace ludus::client
