#include "server/settings.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::embedded {
EmbeddedFiles notices();
}  // namespace ludus::embedded

namespace ludus {
namespace {

constexpr int usage_error = 2;

// --data-dir is also LUDUS_DATA_DIR.
std::string variable_for(std::string_view flag) {
  std::string name = "LUDUS_" + ascii_upper(flag.substr(2));
  std::ranges::replace(name, '-', '_');
  return name;
}

[[noreturn]] void print_notices() {
  for (const EmbeddedFile& notice : embedded::notices()) fmt::print("{}\n", notice.content);
  throw CLI::Success();
}

CLI::Validator whole_number(int64_t lowest, int64_t highest) {
  const auto check = [lowest, highest](std::string& text) {
    const auto number = parse_integer(text);
    if (!number || *number < lowest || *number > highest) {
      return fmt::format("\"{}\" is not a whole number from {} to {}", excerpt(text), lowest, highest);
    }
    text = std::to_string(*number);  // or a leading zero would mean octal
    return std::string();
  };
  return {check, ""};
}

api::Origin origin_for_flag(const char* flag, const std::string& typed, const char* missing_scheme = "") {
  try {
    return api::parse_origin(typed.find("://") == std::string::npos ? missing_scheme + typed : typed);
  } catch (const std::invalid_argument& fault) {
    throw CLI::ValidationError(flag, fmt::format("cannot use \"{}\": {}", excerpt(typed), fault.what()));
  }
}

api::SiteSettings site_settings(const std::string& public_url, const std::vector<std::string>& origin_lists) {
  api::SiteSettings site;
  if (!public_url.empty()) site.public_url = origin_for_flag("--public-url", public_url, "http://");
  for (const std::string& list : origin_lists) {
    for (const std::string_view item : split(list, ',')) {
      const std::string origin = trim(item);
      if (origin == "*") {
        site.allows_any_origin = true;
      } else if (!origin.empty()) {
        site.allowed_origins.push_back(origin_for_flag("--allow-origin", origin));
      }
    }
  }
  return site;
}

}  // namespace

std::variant<Settings, int> read_settings(int argc, const char* const* argv) {
  Settings settings;
  std::string folder;
  std::string token;
  std::string public_url;
  std::vector<std::string> allowed_origins;
  int64_t silence_seconds = settings.limits.silence.count();

  CLI::App app("The Ludus game server. Each flag is also an environment variable.", "ludus-server");
  app.set_version_flag("--version", "ludus-server " LUDUS_VERSION);
  app.add_flag_callback("--notices", print_notices,
                        "Print the notices of the word lists and the browser client, and exit");
  app.option_defaults()->always_capture_default()->take_last();
  const auto add = [&app](const std::string& flag, const char* kind, auto& value, const char* help) {
    return app.add_option(flag, value, help)->type_name(kind)->envname(variable_for(flag));
  };
  add("--bind", "ADDR", settings.bind, "The address to listen on");
  add("--port", "N", settings.port, "The port; 0 takes a free one")->transform(whole_number(0, UINT16_MAX));
  add("--public-url", "URL", public_url, "The address to give to players (default: this machine's on the network)");
  add("--allow-origin", "ORIGIN", allowed_origins,
      "Other sites whose pages may play here, with commas between; * is any")
      ->take_all()
      ->allow_extra_args(false)
      ->default_str("");
  add("--data-dir", "DIR", folder, "The folder for the database (default: ~/.local/share/ludus/server)");
  add("--admin-token", "T", token, "The token for admin routes (default: one kept in the data folder)");
  add("--max-connections", "N", settings.limits.max_connections, "The most connections at once")
      ->transform(whole_number(1, INT32_MAX));
  add("--max-rooms", "N", settings.rooms.max_rooms, "The most open rooms")->transform(whole_number(1, INT32_MAX));
  add("--rate-limit", "N", settings.limits.requests_per_second, "Requests a second on one connection")
      ->transform(whole_number(1, 1'000'000));
  add("--silence-limit", "SECONDS", silence_seconds, "Drop a connection that answers nothing for this long")
      ->transform(whole_number(2, 86'400));
  add("--exit-when-idle", "SECONDS", settings.exit_when_idle_seconds,
      "Stop after this long with no connection; 0 is never")
      ->transform(whole_number(0, INT32_MAX));
  app.add_flag("--solo", settings.rooms.solo, "The players own the server: a proposed word counts at once")
      ->envname(variable_for("--solo"));
  app.add_flag("--no-teacher-link", settings.hides_teacher_link,
               "Print no teacher's link at start-up, as where others read the output")
      ->envname(variable_for("--no-teacher-link"));
  add("--log-level", "LEVEL", settings.log_level, "What to log to standard error")
      ->check(CLI::IsMember({"info", "warning", "error", "off"}));
  add("--client-command", "TEXT", settings.client_command, "How the start-up text names the terminal client");

  try {
    app.parse(argc, argv);
    settings.site = site_settings(trim(public_url), allowed_origins);
  } catch (const CLI::Success& request_for_help) {
    return app.exit(request_for_help);
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "ludus-server: {}. See --help.\n", printable(error.what()));
    return usage_error;
  }
  settings.folder = folder.empty() ? DataFolder::standard() : DataFolder{std::filesystem::absolute(folder)};
  if (!trim(token).empty()) settings.admin_token = trim(token);
  settings.limits.silence = std::chrono::seconds(silence_seconds);
  return settings;
}

}  // namespace ludus
