#include "tests/support/server_process.hpp"

#include <gtest/gtest.h>

#include <csignal>

namespace ludus::test {

std::string program_path(std::string_view name) {
  return std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
}

uint16_t port_of(Process& server) {
  const std::string line = server.wait_for_line("listening on http://");
  return static_cast<uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
}

ServerProcess::ServerProcess(std::vector<std::string> flags, std::vector<std::string> environment)
    : extra_{std::move(flags), std::move(environment)} {
  start();
}

ServerProcess::~ServerProcess() {
  if (!process_) return;
  process_->signal(SIGTERM);
  EXPECT_NO_THROW(EXPECT_EQ(process_->wait(), 0) << process_->errors());
}

void ServerProcess::kill() {
  process_->signal(SIGKILL);
  EXPECT_EQ(process_->wait(), 128 + SIGKILL) << process_->errors();
  process_.reset();
}

void ServerProcess::start() {
  Command command = extra_;
  command.arguments.insert(command.arguments.begin(),
                           {program_path("ludus-server"), "--bind", "127.0.0.1", "--port", std::to_string(port_),
                            "--data-dir", folder(), "--admin-token", admin_token});
  process_.emplace(command);
  port_ = port_of(*process_);
}

}  // namespace ludus::test
