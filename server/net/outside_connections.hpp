#pragma once

#include <algorithm>
#include <optional>

#include "server/net/open_connections.hpp"

namespace ludus::net {

// The connections from outside a published school. They have a quarter of the server's, so the rest are always there
// for lessons. They count as one network, since a stranger can have any number of addresses.
class OutsideConnections {
 public:
  OutsideConnections(const Runtime& runtime, size_t server_limit)
      : all_(runtime), limit_(std::max<size_t>(server_limit / 4, 1)) {}

  size_t limit() const { return limit_; }

  // Returns whether there is a place for a newcomer. One that is not in use may have been turned out for it.
  bool make_room() { return all_.size() < limit_ || all_.make_room_for(""); }

  void seat(OpenConnections::Member& member, std::optional<OpenConnections::Place>& place) {
    place.emplace(all_, member, "");
  }

 private:
  OpenConnections all_;
  size_t limit_;
};

}  // namespace ludus::net
