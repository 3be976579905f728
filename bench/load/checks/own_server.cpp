#include "bench/load/checks/own_server.hpp"

#include <unistd.h>

#include <csignal>
#include <fstream>

#include "bench/load/fault.hpp"
#include "common/files/files.hpp"
#include "common/random/token.hpp"
#include "common/text/ascii.hpp"

namespace ludus::load {
namespace {

double status_mib(const std::filesystem::path& process, std::string_view field) {
  std::ifstream status(process / "status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(field)) return std::stod(line.substr(field.size())) / 1024;
  }
  fault("the server has ended");
}

double cpu_seconds_of(const std::filesystem::path& process) {
  std::string line;
  std::getline(std::ifstream(process / "stat"), line);
  const auto fields = split(std::string_view(line).substr(line.rfind(')')), ' ');
  const int64_t ticks = parse_integer(fields.at(12)).value() + parse_integer(fields.at(13)).value();
  return static_cast<double>(ticks) / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

}  // namespace

OwnServer::OwnServer(std::filesystem::path program) : program_(std::move(program)), site_{.admin_token = new_token()} {}

void OwnServer::launch(const Flags& flags) {
  // The log goes to a file, since a full pipe would stop the server.
  test::Command command{.arguments = {"/bin/sh", "-c", R"(exec "$@" 2>>"$0")", folder_.path() / "log", program_,
                                      "--bind", "127.0.0.1", "--port", "0", "--data-dir", data_folder()},
                        .environment = {"LUDUS_NO_DISCOVERY=1", "LUDUS_ADMIN_TOKEN=" + site_.admin_token}};
  command.arguments.insert(command.arguments.end(), flags.begin(), flags.end());
  process_.emplace(command);
}

void OwnServer::start(const Flags& flags) {
  launch(flags);
  const std::string line = process_->wait_for_line("listening on http://");
  site_.port = static_cast<uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
}

void OwnServer::kill() { end_with(SIGKILL, 128 + SIGKILL); }

void OwnServer::stop() { end_with(SIGTERM, 0); }

void OwnServer::end_with(int signal, int expected_status) {
  site_.port = 0;
  ++site_.kills;
  process_->signal(signal);
  if (const int status = process_->wait(); status != expected_status) fault("the server ended with status {}", status);
  process_.reset();
}

OwnServer::Usage OwnServer::usage() const {
  const std::filesystem::path process = fmt::format("/proc/{}", process_->pid());
  return {.resident_mib = status_mib(process, "VmRSS:"),
          .peak_mib = status_mib(process, "VmHWM:"),
          .cpu_seconds = cpu_seconds_of(process),
          .open_files = static_cast<size_t>(std::distance(std::filesystem::directory_iterator(process / "fd"), {}))};
}

std::string OwnServer::end_of_log() const {
  const std::string log = read_file(folder_.path() / "log").value_or("");
  return log.substr(log.size() - std::min<size_t>(log.size(), 4000));
}

}  // namespace ludus::load
