#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

namespace ludus::test {

// The path of one of the built programs: "ludus-server" or "ludus".
std::string program_path(std::string_view name);

// Waits until a server listens, and gives its port.
uint16_t port_of(Process& server);

// The real server, on a free loopback port and a data folder of its own.
class ServerProcess {
 public:
  static constexpr const char* admin_token = "token-of-the-test";

  explicit ServerProcess(std::vector<std::string> flags = {}, std::vector<std::string> environment = {});

  // Stops a running server, and fails the test unless it exits cleanly: that is how its sanitizers are heard.
  ~ServerProcess();

  // kill -9.
  void kill();

  // Starts again after kill, on the same port and folder, and waits until it listens.
  void start();

  uint16_t port() const { return port_; }
  std::string url() const { return "http://127.0.0.1:" + std::to_string(port_); }
  const std::filesystem::path& folder() const { return folder_.path(); }

 private:
  TempFolder folder_;
  Command extra_;
  uint16_t port_ = 0;
  std::optional<Process> process_;
};

}  // namespace ludus::test
