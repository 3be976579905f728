#pragma once

#include <optional>
#include <string>

#include "client-cli/net/address.hpp"
#include "client-cli/net/http.hpp"
#include "protocol/data_folder.hpp"
#include "protocol/json.hpp"

namespace ludus::client {

// The server that the client talks to: one at a fixed address, or the private one, whose port changes.
// Copies can be used on any thread.
class Server {
 public:
  static Server at(Address address) { return Server(std::move(address)); }
  static Server found_at(Address address) { return Server(std::move(address), true); }
  static Server private_one() { return Server(std::nullopt); }

  // The server of a data folder, if it is running.
  static std::optional<Server> running_in(const DataFolder& folder);

  // This user's running server, or else a Ludus server on this machine at LUDUS_PORT or the usual port.
  static std::optional<Server> find_local();

  bool is_private() const { return !address_; }

  // Whether it only answered a search of the network. Anybody can do that, so it must get no admin token.
  bool was_found() const { return was_found_; }

  // Where it listens now. The private server is started if need be, so this can block and throw.
  Address locate() const;

  // "host:port" or "private": the same for as long as the server knows the same players.
  std::string name() const;

  // Whether this is the server that runs in that folder.
  bool runs_in(const DataFolder& folder) const;

  // A published server answers outsiders only if they have a card, so requests go with that player's token. Empty for
  // none.
  void ask_as(std::string player_token) { player_token_ = std::move(player_token); }

  // The body of a successful answer. Blocks. Throws a Refusal with the server's own code and message, or
  // std::runtime_error if the server cannot be reached.
  std::string fetch(const HttpRequest& request) const;
  Json fetch_json(const HttpRequest& request) const;

  // The same, but an error that has this field is an answer too.
  Json fetch_report(const HttpRequest& request, const char* field) const;

 private:
  explicit Server(std::optional<Address> address, bool was_found = false)
      : address_(std::move(address)), was_found_(was_found) {}

  HttpResponse send(HttpRequest request) const;
  std::string body_of(HttpResponse response) const;
  Json json_of(HttpResponse response) const;

  std::optional<Address> address_;
  bool was_found_;
  std::string player_token_;
};

}  // namespace ludus::client
