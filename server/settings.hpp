#pragma once

#include <optional>
#include <string>
#include <variant>

#include "protocol/data_folder.hpp"
#include "protocol/protocol.hpp"
#include "server/api/site.hpp"
#include "server/net/listener.hpp"
#include "server/rooms/rooms.hpp"

namespace ludus {

struct Settings {
  std::string bind = "0.0.0.0";
  uint16_t port = default_port;
  api::SiteSettings site;
  DataFolder folder;
  std::optional<std::string> admin_token;
  bool hides_teacher_link = false;
  net::Limits limits;
  rooms::RoomSettings rooms;
  int exit_when_idle_seconds = 0;
  std::string log_level = "info";
  std::string client_command = "ludus";
};

// The settings from flags and the environment; or an exit status, once help or the fault has been printed.
std::variant<Settings, int> read_settings(int argc, const char* const* argv);

}  // namespace ludus
