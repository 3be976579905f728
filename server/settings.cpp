#include "server/settings.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <span>

#include "common/text/ascii.hpp"
#include "common/text/name.hpp"
#include "common/text/unicode.hpp"
#include "protocol/discovery.hpp"
#include "server/net/listener.hpp"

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

std::string check_server_name(std::string& text) {
  if (text.empty()) return "";
  CheckedName checked = check_name(text, discovery::max_server_name_characters);
  text = std::move(checked.name);
  if (checked.problem.ends_with('.')) checked.problem.pop_back();
  return checked.problem;
}

std::string check_bind_address(const std::string& text) {
  return net::Listener::understands(text) ? ""
                                          : fmt::format("\"{}\" is not an IP address, such as 0.0.0.0", excerpt(text));
}

std::string check_file_name(const std::string& text) { return text.empty() ? "the file's name is empty" : ""; }

api::Origin origin_for_flag(const char* flag, const std::string& typed, const char* missing_scheme = "") {
  try {
    return api::parse_origin(typed.find("://") == std::string::npos ? missing_scheme + typed : typed);
  } catch (const std::invalid_argument& fault) {
    throw CLI::ValidationError(flag, fmt::format("cannot use \"{}\": {}", excerpt(typed), fault.what()));
  }
}

std::vector<std::string> items_in(const std::vector<std::string>& comma_lists) {
  std::vector<std::string> items;
  for (const std::string& list : comma_lists) {
    for (const std::string_view item : split(list, ',')) items.push_back(trim(item));
  }
  std::erase(items, "");
  return items;
}

api::SiteSettings site_settings(const std::string& public_url, const std::vector<std::string>& origin_lists) {
  api::SiteSettings site;
  if (!public_url.empty()) site.public_url = origin_for_flag("--public-url", public_url, "http://");
  for (const std::string& origin : items_in(origin_lists)) {
    if (origin == "*") {
      site.allows_any_origin = true;
    } else {
      site.allowed_origins.push_back(origin_for_flag("--allow-origin", origin));
    }
  }
  return site;
}

template <class Ranges>
Ranges ranges_for_flag(const char* flag, const std::vector<std::string>& range_lists) {
  Ranges ranges;
  for (const std::string& range : items_in(range_lists)) {
    try {
      ranges.add(range);
    } catch (const std::invalid_argument& fault) {
      throw CLI::ValidationError(flag, fmt::format("cannot use \"{}\": {}", excerpt(range), fault.what()));
    }
  }
  return ranges;
}

// A published server does not start where a stranger could pass for the proxy, or read a card on its way.
void check_publishing(const Settings& settings) {
  const auto require = [](bool is_met, const char* need) {
    if (!is_met) throw CLI::ValidationError("--school-network", need);
  };
  require(!settings.proxies.empty(), "it needs --trusted-proxy, since only a proxy's word puts a client inside");
  require(settings.site.public_url && settings.site.public_url->is_https,
          "it needs a --public-url with https, since cards and keys must not cross the internet without TLS");
  const net::Peer bound = net::peer_at(settings.bind);
  require(!settings.bind.empty() && !api::is_any_address(bound.address),
          "it needs --bind with the one address that the proxy connects to, such as 127.0.0.1, since through a port "
          "mapping such as Docker's a stranger could pass for the proxy");
}

CLI::Option* add_setting(CLI::App& app, const std::string& flag, const char* kind, auto& value, const char* help) {
  return app.add_option(flag, value, help)->type_name(kind)->envname(variable_for(flag));
}

void add_limits(CLI::App& app, Limits& limits, hosting::RoomSettings& rooms) {
  constexpr int64_t kib = 1024;
  constexpr int64_t day = 86'400;
  const auto add = [&app](const char* flag, const char* kind, auto& value, int64_t lowest, int64_t highest,
                          const char* help) {
    return add_setting(app, flag, kind, value, help)->transform(whole_number(lowest, highest))->group("Limits");
  };
  add("--max-connections", "N", limits.max_connections, 1, INT32_MAX, "The most connections at once");
  add("--max-rooms", "N", rooms.max_rooms, 1, INT32_MAX, "The most open rooms");
  add("--rate-limit", "N", limits.requests_per_second, 1, 1'000'000,
      "Requests a second on one connection, with a burst of ten seconds' worth");
  add("--wrong-code-limit", "N", limits.wrong_codes_per_minute, 1, 1'000'000,
      "Wrong room codes a minute from one address");
  add("--wrong-token-limit", "N", limits.wrong_tokens_per_minute, 1, 1'000'000,
      "Wrong tokens and keys a minute from one address");
  add("--max-message", "BYTES", limits.message_bytes, kib, kib * kib,
      "The largest WebSocket message, from 1 KiB to 1 MiB");
  add("--max-upload", "BYTES", limits.upload_bytes, kib, max_upload_bytes,
      "The largest body of an HTTP request, from 1 KiB to 32 MiB");
  add("--max-nesting", "N", limits.nesting, 8, 128, "The most levels of JSON in a request, from 8 to 128");
  add("--max-send-queue", "BYTES", limits.send_queue_bytes, 64 * kib, 64 * kib * kib,
      "Drop a client that has this much unread");
  add("--silence-limit", "SECONDS", limits.silence_seconds, 2, day,
      "Drop a connection that answers nothing for this long");
  add("--handshake-limit", "SECONDS", limits.handshake_seconds, 1, day,
      "Drop a new connection that sends no request in this time (default: half of --silence-limit)");
}

// CLI11 2.4 and later pass over a variable that fails its check, and the default that then holds may be less safe.
void refuse_skipped_variables(CLI::App& app) {
  for (CLI::Option* option : app.get_options()) {
    const char* value = std::getenv(option->get_envname().c_str());
    if (option->count() == 0 && value && *value) option->add_result(std::string(value))->run_callback();
  }
}

// Names the variable in place of its flag, if that is where the value came from.
std::string explain(const CLI::ParseError& error, const CLI::App& app, std::span<const char* const> typed) {
  std::string message = error.what();
  for (const CLI::Option* option : app.get_options()) {
    const std::string flag = option->get_name();
    const std::string variable = option->get_envname();
    const auto is_flag = [&flag](std::string_view word) { return word.substr(0, word.find('=')) == flag; };
    const size_t place = message.find(flag);
    if (place == std::string::npos || !std::getenv(variable.c_str()) || std::ranges::any_of(typed, is_flag)) continue;
    message.replace(place, flag.size(), variable);
  }
  // Every other kind of value has a check of its own.
  if (dynamic_cast<const CLI::ConversionError*>(&error)) message += ". Use 1 for on, or 0 for off";
  return message;
}

}  // namespace

std::variant<Settings, int> read_settings(int argc, const char* const* argv) {
  Settings settings;
  std::string folder;
  std::string token;
  std::string public_url;
  std::vector<std::string> allowed_origins;
  std::vector<std::string> proxies;
  std::vector<std::string> school_ranges;

  CLI::App app("The Ludus game server. Each setting is also an environment variable.", "ludus-server");
  app.set_version_flag("--version", "ludus-server " LUDUS_VERSION);
  app.add_flag_callback("--notices", print_notices,
                        "Print the licence, and the notices of word lists and libraries, and exit");
  app.option_defaults()->always_capture_default()->take_last();
  const auto add = [&app](const std::string& flag, const char* kind, auto& value, const char* help) {
    return add_setting(app, flag, kind, value, help);
  };
  const auto add_list = [&add](const char* flag, const char* kind, std::vector<std::string>& lists, const char* help) {
    add(flag, kind, lists, help)->take_all()->allow_extra_args(false)->default_str("");
  };
  add("--bind", "ADDR", settings.bind, "The address to listen on; 0.0.0.0 is IPv4 alone, and :: both (default: all)")
      ->check(check_bind_address);
  add("--port", "N", settings.port, "The port; 0 takes a free one")->transform(whole_number(0, UINT16_MAX));
  add("--public-url", "URL", public_url, "The address to give to players (default: this machine's on the network)");
  add_list("--allow-origin", "ORIGIN", allowed_origins,
           "Other sites whose pages may play here, with commas between; * is any");
  add_list("--trusted-proxy", "ADDR[/BITS]", proxies, "Proxies whose X-Forwarded-For is believed, with commas between");
  add_list("--school-network", "ADDR[/BITS]", school_ranges,
           "The school's addresses, with commas between; anybody else then needs a card or a key");
  // LUDUS_NAME is the client's, and holds a player's name, which must not be told to the network.
  add("--name", "TEXT", settings.for_discovery.name,
      "What clients that look for a server call it (default: the host name)")
      ->envname("LUDUS_SERVER_NAME")
      ->transform(CLI::Validator(check_server_name, ""));
  app.add_flag("--no-discovery", settings.for_discovery.is_off, "Do not answer clients that look for a server")
      ->envname(variable_for("--no-discovery"));
  add("--data-dir", "DIR", folder, "The folder for the database (default: ~/.local/share/ludus/server)");
  add("--admin-token", "T", token, "The token for admin routes (default: one kept in the data folder)");
  add("--keep-backups", "N", settings.kept_backups, "How many daily copies of the database to keep; 0 makes none")
      ->transform(whole_number(0, 1000));
  add("--exit-when-idle", "SECONDS", settings.exit_when_idle_seconds,
      "Stop after this long with no connection; 0 is never")
      ->transform(whole_number(0, INT32_MAX));
  app.add_flag("--solo", settings.rooms.solo, "The players own the server: a proposed word counts at once")
      ->envname(variable_for("--solo"));
  app.add_flag("--no-teacher-link", settings.hides_teacher_link,
               "Print no teacher's link at start-up, as where others read the output")
      ->envname(variable_for("--no-teacher-link"));
  add("--log-level", "LEVEL", settings.log.level, "What to log to standard error")
      ->check(CLI::IsMember({"info", "warning", "error", "off"}));
  add("--log-format", "FORMAT", settings.log.format, "How to write the log")->check(CLI::IsMember({"text", "json"}));
  add("--client-command", "TEXT", settings.client_command, "How the start-up text names the terminal client");
  add_limits(app, settings.limits, settings.rooms);
  auto* health_check = app.add_flag("--health-check", settings.checks_health,
                                    "Ask the data folder's running server whether it is well, and exit with 0 if so");
  app.add_option("--restore", settings.backup_to_restore,
                 "Make a backup the data folder's database, and exit; - reads standard input")
      ->type_name("FILE")
      ->check(check_file_name)
      ->excludes(health_check);

  try {
    app.parse(argc, argv);
    refuse_skipped_variables(app);
    settings.site = site_settings(trim(public_url), allowed_origins);
    settings.proxies = ranges_for_flag<net::Proxies>("--trusted-proxy", proxies);
    settings.school_network = ranges_for_flag<net::SchoolNetwork>("--school-network", school_ranges);
    if (settings.school_network.is_set()) {
      check_publishing(settings);
    } else if (app.count("--school-network") > 0) {
      throw CLI::ValidationError("--school-network", "it names no address");
    }
  } catch (const CLI::Success& request_for_help) {
    return app.exit(request_for_help);
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "ludus-server: {}. See --help.\n", printable(explain(error, app, {argv, argv + argc})));
    return usage_error;
  }
  settings.folder = folder.empty() ? DataFolder::standard() : DataFolder{std::filesystem::absolute(folder)};
  if (!trim(token).empty()) settings.admin_token = trim(token);
  return settings;
}

}  // namespace ludus
