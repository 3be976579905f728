#include "server/api/wrong_guess_limit.hpp"

#include <spdlog/spdlog.h>

namespace ludus::api {

const std::string& WrongGuessLimit::key_for(const ByNetwork& all, const net::Peer& client) {
  static const std::string shared = "others";
  return all.size() < most_guessing_networks || all.contains(client.network) ? client.network : shared;
}

bool WrongGuessLimit::are_spent(const net::Peer& client) const {
  const ByNetwork& all = client.is_outsider ? outsiders_ : insiders_;
  const auto found = all.find(key_for(all, client));
  return found != all.end() && !found->second.has_room(runtime_.now());
}

bool WrongGuessLimit::count_wrong(const net::Peer& client) {
  const Instant now = runtime_.now();
  if (clearings_.allow(now)) {
    const auto is_rested = [now](const auto& entry) { return entry.second.is_rested(now); };
    std::erase_if(insiders_, is_rested);
    std::erase_if(outsiders_, is_rested);
  }
  ByNetwork& all = client.is_outsider ? outsiders_ : insiders_;
  return all.try_emplace(key_for(all, client), unspent_).first->second.allow(now);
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
