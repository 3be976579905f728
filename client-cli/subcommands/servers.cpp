#include <fmt/format.h>

#include "client-cli/net/search.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "client-cli/text/layout.hpp"

namespace ludus::client {

void run_servers(const CommandLine& command_line) {
  if (!command_line.may_search) throw std::runtime_error("LUDUS_NO_DISCOVERY is set, so the network is not searched.");
  Json listed = Json::array();
  std::vector<Texts> rows;
  for (const FoundServer& server : search_for_servers()) {
    listed.push_back({{"name", server.name}, {"address", server.address.text()}, {"url", server.address.url()}});
    rows.push_back({server.name, server.address.text()});
  }
  if (command_line.format == OutputFormat::json) return print_json({{"servers", listed}});
  for (const std::string& line : tabulate(rows, "ll")) fmt::print("{}\n", line);
  if (rows.empty()) {
    fmt::print(stderr, "No server answered. One on another network, or in a container, needs --server ADDRESS.\n");
  }
}

}  // namespace ludus::client
