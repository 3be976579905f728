#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "protocol/json.hpp"

namespace ludus::load {

// A player's view, kept by the server's pushes. One core must stand in for 10,000 devices, so a patch is parsed once
// for all who get it, and pushes wait until the view is next looked at. Every one is still applied, in order.
class FollowedView {
 public:
  // False if the message is neither a view nor a patch. It is a fault if a patch is out of sequence.
  bool take(std::string_view message);
  void clear();

  const Json& get() const;  // null outside a room

 private:
  class Patch;

  uint64_t seq_ = 0;
  mutable Json view_;
  mutable std::vector<std::variant<std::string, std::shared_ptr<const Patch>>> waiting_;  // a view is its text
};

}  // namespace ludus::load
