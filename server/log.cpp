#include "server/log.hpp"

#include <fmt/chrono.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "common/text/local_time.hpp"
#include "common/text/unicode.hpp"
#include "protocol/json.hpp"

namespace ludus {
namespace {

// Either way, a message is one line, whatever it quotes.
class LineFormatter final : public spdlog::formatter {
 public:
  explicit LineFormatter(bool is_json) : is_json_(is_json) {}

  void format(const spdlog::details::log_msg& entry, spdlog::memory_buf_t& out) override {
    const auto level = spdlog::level::to_string_view(entry.level);
    const std::string_view message(entry.payload.data(), entry.payload.size());
    const std::string line = is_json_
                                 ? json_log_line({level.data(), level.size()}, message)
                                 : fmt::format("{:%F %T} {}: {}\n", local_time(entry.time), level, printable(message));
    out.append(line.data(), line.data() + line.size());
  }

  std::unique_ptr<spdlog::formatter> clone() const override { return std::make_unique<LineFormatter>(is_json_); }

 private:
  bool is_json_;
};

}  // namespace

void start_log(const LogSettings& settings) {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("ludus"));
  spdlog::set_formatter(std::make_unique<LineFormatter>(settings.is_json()));
  spdlog::set_level(spdlog::level::from_str(settings.level));
}

std::string json_log_line(std::string_view level, std::string_view message) {
  using std::chrono::system_clock;
  const auto now = std::chrono::floor<std::chrono::milliseconds>(system_clock::now());
  return fmt::format(R"({{"time":"{:%FT%T}.{:03}Z","level":"{}","message":{}}})"
                     "\n",
                     fmt::gmtime(system_clock::to_time_t(now)), now.time_since_epoch().count() % 1000, level,
                     to_text(message));
}

}  // namespace ludus
