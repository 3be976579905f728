#include "server/net/open_connections.hpp"

#include <algorithm>

namespace ludus::net {
namespace {

// The oldest unused member, if there are too many. A pupil who is just joining is among the newest.
OpenConnections::Member* oldest_of_hoard(const std::list<OpenConnections::Member*>& members) {
  OpenConnections::Member* oldest = nullptr;
  size_t unused = 0;
  for (OpenConnections::Member* member : members) {
    if (member->is_in_use()) continue;
    if (!oldest) oldest = member;
    if (++unused > hoarded_connections) return oldest;
  }
  return nullptr;
}

}  // namespace

OpenConnections::Place::Place(OpenConnections& connections, Member& member, const std::string& network)
    : connections_(connections),
      network_(*connections.networks_.try_emplace(network).first),
      position_(network_.second.insert(network_.second.end(), &member)) {
  ++connections_.size_;
}

OpenConnections::Place::~Place() {
  network_.second.erase(position_);
  if (network_.second.empty()) connections_.networks_.erase(connections_.networks_.find(network_.first));
  --connections_.size_;
  connections_.last_left_ = connections_.runtime_.now();
}

bool OpenConnections::make_room_for(const std::string& network) {
  const auto busiest = std::ranges::max_element(networks_, {}, [](const auto& entry) { return entry.second.size(); });
  if (busiest == networks_.end() || busiest->second.size() <= hoarded_connections) return false;
  const std::list<Member*>& members = busiest->second;
  Member* leaving = oldest_of_hoard(members);
  // Nor can one network keep all others out by putting its connections to use.
  if (!leaving && busiest->first != network && members.size() > size_ / 10 * 9) leaving = members.back();
  if (leaving) leaving->turn_out();
  return leaving != nullptr;
}

}  // namespace ludus::net
