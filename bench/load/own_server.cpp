#include "bench/load/own_server.hpp"

#include <sys/resource.h>

#include <csignal>
#include <ctime>
#include <fstream>

#include "bench/load/fault.hpp"
#include "common/files/files.hpp"
#include "common/random/token.hpp"

namespace ludus::load {
namespace {

double status_mib(const std::filesystem::path& process, std::string_view field) {
  std::ifstream status(process / "status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(field)) return std::stod(line.substr(field.size())) / 1024;
  }
  fault("the server has ended");
}

// Of all its threads, in the program and in the kernel.
double cpu_seconds_of(pid_t process) {
  clockid_t clock = 0;
  timespec time{};
  if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &time) != 0) fault("the server has ended");
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace

void make_room_for_files(size_t needed) {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  if (limit.rlim_max < needed || ::setrlimit(RLIMIT_NOFILE, &limit) != 0) {
    fault("this needs {} open files, and the system allows {}; ask for fewer connections", needed, limit.rlim_max);
  }
}

OwnServer::OwnServer(std::filesystem::path program) : program_(std::move(program)), site_{.admin_token = new_token()} {}

void OwnServer::launch(const Flags& flags) {
  // The log goes to a file, since a full pipe would stop the server.
  test::Command command{.arguments = {"/bin/sh", "-c", R"(exec "$@" 2>>"$0")", folder_.path() / "log", program_,
                                      "--bind", "127.0.0.1", "--port", "0", "--data-dir", data_folder()},
                        .environment = {"LUDUS_NO_DISCOVERY=1", "LUDUS_ADMIN_TOKEN=" + site_.admin_token}};
  command.environment.insert(command.environment.end(), environment_.begin(), environment_.end());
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

void OwnServer::start_afresh(const Flags& flags) {
  if (process_) stop();
  std::filesystem::remove_all(data_folder());
  start(flags);
}

double OwnServer::cpu_seconds() const { return cpu_seconds_of(process_->pid()); }

OwnServer::Usage OwnServer::usage() const {
  const std::filesystem::path process = fmt::format("/proc/{}", process_->pid());
  return {.resident_mib = status_mib(process, "VmRSS:"),
          .peak_mib = status_mib(process, "VmHWM:"),
          .cpu_seconds = cpu_seconds(),
          .open_files = static_cast<size_t>(std::distance(std::filesystem::directory_iterator(process / "fd"), {}))};
}

std::string OwnServer::end_of_log() const {
  const std::string log = read_file(folder_.path() / "log").value_or("");
  return log.substr(log.size() - std::min<size_t>(log.size(), 4000));
}

}  // namespace ludus::load
