#pragma once

#include <optional>
#include <string>
#include <variant>

#include "protocol/data_folder.hpp"
#include "protocol/protocol.hpp"
#include "server/api/site.hpp"
#include "server/hosting/hosted_rooms.hpp"
#include "server/log.hpp"
#include "server/net/discovery_responder.hpp"
#include "server/net/school_network.hpp"
#include "server/runtime/limits.hpp"
#include "server/store/backups.hpp"

namespace ludus {

struct Settings {
  std::string bind;  // empty for every address
  uint16_t port = default_port;
  api::SiteSettings site;
  net::DiscoverySettings for_discovery;
  DataFolder folder;
  std::optional<std::string> admin_token;
  bool hides_teacher_link = false;
  Limits limits;
  net::Proxies proxies;
  net::SchoolNetwork school_network;
  size_t kept_backups = store::usual_daily_copies;
  hosting::RoomSettings rooms;
  int exit_when_idle_seconds = 0;
  LogSettings log;
  std::string client_command = "ludus";

  // The program does one of these in place of serving.
  bool checks_health = false;
  std::optional<std::string> backup_to_restore;
};

// The settings from flags and the environment; or an exit status, once help or the fault has been printed.
std::variant<Settings, int> read_settings(int argc, const char* const* argv);

}  // namespace ludus
