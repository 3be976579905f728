#include "server/api/wrong_guess_limit.hpp"

#include <spdlog/spdlog.h>

namespace ludus::api {

const std::string& WrongGuessLimit::key_for(const net::Peer& client) const {
  static const std::string shared = "others";
  return by_network_.size() < most_guessing_networks || by_network_.contains(client.network) ? client.network : shared;
}

bool WrongGuessLimit::are_spent(const net::Peer& client) const {
  const auto found = by_network_.find(key_for(client));
  return found != by_network_.end() && !found->second.has_room(runtime_.now());
}

bool WrongGuessLimit::count_wrong(const net::Peer& client) {
  const Instant now = runtime_.now();
  if (clearings_.allow(now))
    std::erase_if(by_network_, [now](const auto& entry) { return entry.second.is_rested(now); });
  return by_network_.try_emplace(key_for(client), unspent_).first->second.allow(now);
}

Refusal WrongGuessLimit::refuse(const net::Peer& client) {
  if (warnings_.allow(runtime_.now())) spdlog::warn("Too many wrong {} have come from {}.", what_, client.address);
  const bool is_networks = are_spent(client);
  return {"rate_limited",
          is_networks ? "Too many wrong {secrets} have been tried: the limit is {most} a minute from one address. "
                        "Wait a moment, and try again."
                      : "Too many wrong {secrets} have been tried: the limit is {most} a minute on one connection. "
                        "Wait a moment, and try again.",
          {{"secrets", what_}, {"most", is_networks ? per_minute_ : wrong_guesses_per_connection_minute}}};
}

}  // namespace ludus::api
