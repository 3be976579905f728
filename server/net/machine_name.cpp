#include "server/net/machine_name.hpp"

#include <boost/asio/ip/host_name.hpp>
#include <sstream>

#include "common/files/files.hpp"
#include "common/text/ascii.hpp"

namespace ludus::net {

// No name is looked up, since that could keep the main thread waiting.
MachineName machine_name() {
  boost::system::error_code ignored;
  return machine_name_from(boost::asio::ip::host_name(ignored), read_file("/etc/resolv.conf").value_or(""));
}

MachineName machine_name_from(std::string_view host_name, std::string_view resolver_settings) {
  const size_t dot = host_name.find('.');
  MachineName name{.label = ascii_lower(host_name.substr(0, dot)), .domains = {}};
  const auto add_domain = [&name](std::string_view domain) {
    if (domain.ends_with('.')) domain.remove_suffix(1);
    if (!domain.empty()) name.domains.push_back(ascii_lower(domain));
  };
  if (dot != std::string_view::npos) add_domain(host_name.substr(dot + 1));
  for (const std::string_view line : split(resolver_settings, '\n')) {
    std::istringstream words{std::string(line.substr(0, line.find_first_of("#;")))};
    std::string word;
    if (!(words >> word) || (word != "search" && word != "domain")) continue;
    while (words >> word) add_domain(word);
  }
  return name;
}

}  // namespace ludus::net
