#include "client-cli/server/server.hpp"

#include <fmt/format.h>

#include <thread>

#include "client-cli/server/private_server.hpp"
#include "common/text/ascii.hpp"
#include "protocol/protocol.hpp"
#include "protocol/refusal.hpp"

namespace ludus::client {
namespace {

// An empty object for any other text.
Json object_in(std::string_view text) {
  try {
    const Json value = parse_json(text);
    return value.is_object() ? value : Json::object();
  } catch (const Refusal&) {
    return Json::object();
  }
}

bool answers_as_ludus(const Address& address) {
  try {
    const Json health = object_in(send_http(address, {.target = "/healthz", .patience = std::chrono::seconds(2)}).body);
    // A server that cannot save for the moment is still the one that the class plays on.
    return health.value("service", "") == "ludus" || health.value("code", "") == "storage_failed";
  } catch (const std::exception&) {
    return false;
  }
}

// Nothing if LUDUS_PORT tells servers to take any free port.
std::optional<uint16_t> local_port() {
  const char* setting = std::getenv("LUDUS_PORT");
  if (setting == nullptr || *setting == '\0') return default_port;
  const int64_t port = parse_integer(setting).value_or(-1);
  if (port < 0 || port > UINT16_MAX) throw std::invalid_argument("LUDUS_PORT must be a number from 0 to 65535.");
  if (port == 0) return std::nullopt;
  return static_cast<uint16_t>(port);
}

}  // namespace

std::optional<Server> Server::running_in(const DataFolder& folder) {
  const auto url = folder.running_server_url();
  if (!url) return std::nullopt;
  return at(parse_address(*url));
}

std::optional<Server> Server::find_local() {
  if (auto own = running_in(DataFolder::standard())) return own;
  if (const auto port = local_port()) {
    const Address address{.host = "127.0.0.1", .port = *port};
    if (answers_as_ludus(address)) return at(address);
  }
  return std::nullopt;
}

Address Server::locate() const { return address_ ? *address_ : reach_private_server(); }

std::string Server::name() const {
  if (!address_) return "private";
  return address_->host == "localhost" ? fmt::format("127.0.0.1:{}", address_->port) : address_->authority();
}

bool Server::runs_in(const DataFolder& folder) const {
  if (is_private()) return folder.path == private_folder().path;
  const auto running = running_in(folder);
  return running && running->name() == name();
}

HttpResponse Server::send(HttpRequest request) const {
  if (request.bearer_token.empty() && !request.target.starts_with("/api/v1/admin/"))
    request.bearer_token = player_token_;
  // The private server may have been about to end for idleness when it was located.
  constexpr int attempts_on_private_server = 20;
  for (int attempt = 1;; ++attempt) {
    try {
      return send_http(locate(), request);
    } catch (const Unreachable&) {
      if (!is_private() || attempt == attempts_on_private_server) throw;
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
  }
}

std::string Server::fetch(const HttpRequest& request) const { return body_of(send(request)); }

Json Server::fetch_json(const HttpRequest& request) const { return json_of(send(request)); }

Json Server::fetch_report(const HttpRequest& request, const char* field) const {
  HttpResponse response = send(request);
  Json report = object_in(response.body);
  if (report.contains(field)) return report;
  return json_of(std::move(response));
}

std::string Server::body_of(HttpResponse response) const {
  if (response.status / 100 == 2) return std::move(response.body);
  const Json error = object_in(response.body);
  throw Refusal(
      error.value("code", "http_error"),
      error.value("message", fmt::format("The server at {} answered with HTTP status {}. Is it a Ludus server?", name(),
                                         response.status)));
}

Json Server::json_of(HttpResponse response) const {
  Json answer = object_in(body_of(std::move(response)));
  if (answer.empty()) throw std::runtime_error(fmt::format("The server at {} is not a Ludus server.", name()));
  return answer;
}

}  // namespace ludus::client
