#pragma once

#include <string>
#include <unordered_map>

#include "protocol/refusal.hpp"
#include "server/net/peer.hpp"
#include "server/runtime/rate_limit.hpp"

namespace ludus::api {

// This counts wrong room codes, card codes and tokens together.
inline constexpr int wrong_guesses_per_connection_minute = 30;

// More networks than this, all guessing within a minute, share one allowance.
inline constexpr size_t most_guessing_networks = 10'000;

// The wrong guesses at one kind of secret, by network.
class WrongGuessLimit {
 public:
  // `what` is the secret's name in the plural.
  WrongGuessLimit(const Runtime& runtime, std::string what, int per_minute)
      : runtime_(runtime),
        what_(std::move(what)),
        per_minute_(per_minute),
        unspent_(RateLimit::per_minute(per_minute)) {}

  bool are_spent(const net::Peer& client) const;

  // Returns whether it was within the limit.
  bool count_wrong(const net::Peer& client);

  // This answers a guess past the network's limit or the connection's. The log tells of such guesses once a minute.
  Refusal refuse(const net::Peer& client);

 private:
  using ByNetwork = std::unordered_map<std::string, RateLimit>;
  static const std::string& key_for(const ByNetwork& all, const net::Peer& client);

  const Runtime& runtime_;
  std::string what_;
  int per_minute_;
  RateLimit unspent_;
  ByNetwork insiders_;
  ByNetwork outsiders_;  // they are counted apart, so that they cannot spend what the school shares
  RateLimit warnings_ = RateLimit::per_minute(1);
  RateLimit clearings_ = RateLimit::per_minute(1);
};

}  // namespace ludus::api
