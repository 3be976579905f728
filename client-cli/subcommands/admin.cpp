#include "client-cli/subcommands/admin.hpp"

#include <fmt/format.h>

#include "client-cli/server/admin_token.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"

namespace ludus::client {

std::string require_admin_token(const CommandLine& command_line, const Server& server) {
  if (auto token = find_admin_token(server, {.token = command_line.admin_token, .data_dir = command_line.data_dir})) {
    return *token;
  }
  throw std::runtime_error(fmt::format(
      "The server at {} needs its admin token. Pass --token, or set LUDUS_ADMIN_TOKEN. Unless the server was "
      "given a token, it keeps one in the file admin-token in its data folder.",
      server.name()));
}

Admin::Admin(const CommandLine& command_line)
    : server_(choose_server(command_line)), token_(require_admin_token(command_line, server_)) {}

HttpRequest Admin::request(const char* method, const std::string& route, std::string body) const {
  return {.method = method, .target = "/api/v1/admin/" + route, .bearer_token = token_, .body = std::move(body)};
}

int for_each_word(const CommandLine& command_line, const char* name, const std::function<Json(const std::string&)>& act,
                  const std::function<std::string(const std::string&, const Json&)>& tell) {
  Json done = Json::array();
  for (const std::string& typed : command_line.words) {
    const std::string word = ascii_lower(trim(typed));
    try {
      // Anything else could change the meaning of the route.
      if (word.empty() || !is_lower_letters(word)) {
        throw Refusal("bad_request", "\"{word}\" is not a word of the letters A to Z.", {{"word", excerpt(word)}});
      }
      done.push_back(act(word));
      if (command_line.format != OutputFormat::json) fmt::print("{}\n", printable(tell(word, done.back())));
    } catch (const Refusal& refusal) {
      if (refusal.code() != "not_found" && refusal.code() != "bad_request") throw;
      fmt::print(stderr, "ludus: {}\n", printable(refusal.what()));
    }
  }
  if (command_line.format == OutputFormat::json) print_json({{name, done}});
  return done.size() == command_line.words.size() ? 0 : 1;
}

}  // namespace ludus::client
