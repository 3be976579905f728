#include "tests/client-cli/end_to_end/fixture.hpp"

namespace ludus::test {

Command WithHome::ludus(Strings arguments, Strings environment) const {
  arguments.insert(arguments.begin(), program_path("ludus"));
  // With port 0 the client looks for no server that the test has not started.
  environment.insert(environment.end(), {"HOME=" + home.path().string(), "LUDUS_PORT=0", "TERM=xterm", "LANG=C.UTF-8"});
  return {.arguments = std::move(arguments), .environment = std::move(environment)};
}

Command WithServer::client(Strings arguments, Strings environment) const {
  arguments.insert(arguments.end(), {"--server", server.url()});
  return ludus(std::move(arguments), std::move(environment));
}

Finished WithServer::admin(Strings arguments, std::string_view input) const {
  arguments.insert(arguments.begin(), {"admin", "--token", ServerProcess::admin_token, "targets"});
  return run(client(std::move(arguments)), input);
}

std::string WithServer::script(const std::string& name, std::string_view lines) const {
  const Finished finished = run(client({"--name", name}), lines);
  EXPECT_EQ(finished.status, 0) << finished.errors;
  return finished.output;
}

void WithServer::set_targets(const std::string& length, std::string_view words) const {
  EXPECT_EQ(admin({"erase", length}).status, 0);
  EXPECT_EQ(admin({"add", length, "-"}, words).status, 0);
}

std::string room_code_in(const std::string& text) {
  const size_t start = text.find("room ") + std::string_view("room ").size();
  return text.substr(start, text.find_first_of(" .\n", start) - start);
}

}  // namespace ludus::test
