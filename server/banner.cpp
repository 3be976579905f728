#include "server/banner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "common/text/ascii.hpp"

namespace ludus {
namespace {

bool is_any_address(const std::string& address) { return address == "0.0.0.0" || address == "::"; }

bool is_loopback(const std::string& address) { return address.starts_with("127.") || address == "::1"; }

std::string quoted_for_shell(const std::string& text) {
  const auto is_plain = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) || std::strchr("/._-", c); };
  if (std::ranges::all_of(text, is_plain)) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + "'";
}

}  // namespace

std::string local_url(const std::string& address, uint16_t port) {
  return "http://" + authority(is_any_address(address) ? "127.0.0.1" : address, port);
}

std::string banner(const Settings& settings, const std::string& address, uint16_t port,
                   const std::vector<std::string>& lan_addresses) {
  std::string text = fmt::format("Ludus {} is listening on http://{}\n\n", LUDUS_VERSION, authority(address, port));

  std::vector<std::string> hosts = is_any_address(address) ? lan_addresses : std::vector{address};
  if (hosts.empty()) hosts.emplace_back("127.0.0.1");
  const char* label = "Players join with:";
  for (const std::string& host : hosts) {
    text += fmt::format("  {:<20}{} --server {}{}\n", std::exchange(label, "or:"), settings.client_command,
                        authority(host, port), is_loopback(host) ? "  (on this machine only)" : "");
  }

  const std::string folder = settings.folder.path.string();
  text += fmt::format("  {:<20}{} admin --data-dir {} --help\n", "Administer it with:", settings.client_command,
                      quoted_for_shell(folder));
  text += fmt::format("  {:<20}{}\n", "Admin token:",
                      settings.admin_token ? "the one you gave" : "in " + settings.folder.admin_token_file().string());
  text += fmt::format("  {:<20}{}/api/v1/leaderboards\n", "Top tens:", "http://" + authority(hosts.front(), port));
  return text + "\nCtrl-C stops the server. Running games go on when it starts again.\n";
}

}  // namespace ludus
