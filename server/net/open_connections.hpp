#pragma once

#include <list>
#include <string>
#include <unordered_map>

#include "server/runtime/runtime.hpp"

namespace ludus::net {

// A school leaves far fewer connections than this unused at once.
inline constexpr size_t hoarded_connections = 256;

// All connections, by the network that they come from. A whole school can share one, so no network has a limit of its
// own; but on a full server, one that hoards connections gives way.
class OpenConnections {
 public:
  class Member {
   public:
    virtual ~Member() = default;

    // Whether it has a player in a room, or a request that is being answered.
    virtual bool is_in_use() const = 0;

    // Closes the connection, and gives up its Place.
    virtual void turn_out() = 0;
  };

 private:
  using Networks = std::unordered_map<std::string, std::list<Member*>>;

 public:
  // Counts a member for as long as it lives.
  class Place {
   public:
    Place(OpenConnections& connections, Member& member, const std::string& network);
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;
    ~Place();

    // Makes the member its network's newest.
    void renew() { network_.second.splice(network_.second.end(), network_.second, position_); }

   private:
    OpenConnections& connections_;
    Networks::value_type& network_;
    std::list<Member*>::iterator position_;
  };

  explicit OpenConnections(const Runtime& runtime) : runtime_(runtime) {}

  size_t size() const { return size_; }
  Instant last_left() const { return last_left_; }

  // Turns one member out for a newcomer, if the busiest network hoards connections. Returns whether it did.
  bool make_room_for(const std::string& network);

 private:
  const Runtime& runtime_;
  Networks networks_;  // each with its oldest member first
  size_t size_ = 0;
  Instant last_left_ = runtime_.now();
};

}  // namespace ludus::net
