#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludus::net {

// What this machine is called on its network, in lower case.
struct MachineName {
  std::string label;                 // the first part of its host name
  std::vector<std::string> domains;  // the rest of it, and those in which it looks for other machines
};

MachineName machine_name();

// `resolver_settings` is the text of /etc/resolv.conf.
MachineName machine_name_from(std::string_view host_name, std::string_view resolver_settings);

}  // namespace ludus::net
