#pragma once

#include <string>

#include "client-cli/server/server.hpp"
#include "common/text/qr_picture.hpp"

namespace ludus::client {

struct WayIn {
  std::string text;         // what to type
  bool local_only = false;  // it works on the server's computer alone
};

// How other people get into a room.
struct JoinLinks {
  WayIn terminal;
  WayIn browser;  // its text is empty if the server gave no invitation
  QrRows qr;      // of the browser's link
};

// `invitation` is the server's answer. Throws std::exception if it is none.
JoinLinks read_join_links(const Server& server, const std::string& code, const Json& invitation);

// Blocks for a few seconds at most. If the server cannot be asked, the links have the address that this client uses.
JoinLinks fetch_join_links(const Server& server, const std::string& code);

}  // namespace ludus::client
