#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>

#include "common/text/unicode.hpp"
#include "server/server.hpp"

int main(int argc, char** argv) {
  // A closed pipe or a file at its size limit is an error to handle, not a reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const auto settings = ludus::read_settings(argc, argv);
    if (const int* status = std::get_if<int>(&settings)) return *status;
    spdlog::set_default_logger(spdlog::stderr_logger_mt("ludus"));
    spdlog::set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
    spdlog::set_level(spdlog::level::from_str(std::get<ludus::Settings>(settings).log_level));
    ludus::run_server(std::get<ludus::Settings>(settings));
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "ludus-server: %s\n", ludus::printable(error.what()).c_str());
    return EXIT_FAILURE;
  }
}
