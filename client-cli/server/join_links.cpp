#include "client-cli/server/join_links.hpp"

#include <fmt/format.h>

namespace ludus::client {
namespace {

constexpr size_t largest_qr_code = 177;

WayIn command_for(const Address& address, const std::string& code) {
  return {.text = fmt::format("ludus --server {} join {}", address.text(), code), .local_only = address.is_loopback()};
}

JoinLinks links_without_invitation(const Server& server, const std::string& code) {
  if (!server.is_private()) return {.terminal = command_for(server.locate(), code)};
  return {.terminal = {.text = "ludus --private join " + code, .local_only = true}};
}

}  // namespace

JoinLinks read_join_links(const Server& server, const std::string& code, const Json& invitation) {
  JoinLinks links = links_without_invitation(server, code);
  const std::string address = invitation.at("address");
  const bool local_only = invitation.at("local_only");
  if (!server.is_private()) {
    const Address for_others = parse_address(address.starts_with("https://") ? address : "http://" + address);
    links.terminal = {.text = command_for(for_others, code).text, .local_only = local_only};
  }
  links.browser = {.text = address + "/" + code, .local_only = local_only};
  if (invitation.at("qr").size() <= largest_qr_code) links.qr = invitation.at("qr").get<QrRows>();
  return links;
}

JoinLinks fetch_join_links(const Server& server, const std::string& code) {
  try {
    const HttpRequest request{.target = "/api/v1/invitation?room=" + percent_encode(code),
                              .patience = std::chrono::seconds(2)};
    return read_join_links(server, code, server.fetch_json(request));
  } catch (const std::exception&) {
    return links_without_invitation(server, code);
  }
}

}  // namespace ludus::client
