#pragma once

#include <string>
#include <vector>

#include "client-cli/net/address.hpp"

namespace ludus::client {

// Anybody on the network can answer, so all of this is only a claim.
struct FoundServer {
  std::string name;
  Address address;
};

// Asks each network that this machine is on for its servers, and gives them in order of name. Blocks for 0.4 s.
std::vector<FoundServer> search_for_servers();

}  // namespace ludus::client
