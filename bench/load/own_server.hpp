#pragma once

#include <filesystem>
#include <optional>

#include "bench/load/play/site.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

namespace ludus::load {

using Flags = std::vector<std::string>;

// Bots that play as fast as they can would run into the usual limit.
inline const Flags no_rate_limit{"--rate-limit=1000000"};

// Raises this process's limit on open files, or a fault.
void make_room_for_files(size_t needed);

// The server under test, on loopback and in a temporary folder. Each start takes a free port, since another program
// may get the old one in between.
class OwnServer {
 public:
  struct Usage {
    double resident_mib = 0;
    double peak_mib = 0;
    double cpu_seconds = 0;
    size_t open_files = 0;
  };

  explicit OwnServer(std::filesystem::path program);

  // Only `start` waits until it listens.
  void launch(const Flags& flags);
  void start(const Flags& flags);
  void start_afresh(const Flags& flags);  // with no data
  void add_to_environment(std::string setting) { environment_.push_back(std::move(setting)); }

  // kill -9, and SIGTERM. It is a fault if the server ends in any other way.
  void kill();
  void stop();

  const Site& site() const { return site_; }
  std::filesystem::path data_folder() const { return folder_.path() / "data"; }
  std::filesystem::path database() const { return data_folder() / "ludus.db"; }
  Usage usage() const;
  double cpu_seconds() const;
  std::string end_of_log() const;

 private:
  void end_with(int signal, int expected_status);

  std::filesystem::path program_;
  std::vector<std::string> environment_;
  test::TempFolder folder_;
  Site site_;
  std::optional<test::Process> process_;
};

}  // namespace ludus::load
