#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "protocol/json.hpp"

namespace ludus::load {

// A player's view, kept by the server's pushes. One core must stand in for 10,000 devices, so an operation is parsed
// once for all who get it, and pushes wait until the view is next looked at. They are then applied in order.
class FollowedView {
 public:
  // False if the message is neither a view nor a patch. It is a fault if a patch is out of sequence.
  bool take(std::string_view message);
  Json release();  // the view is null afterwards

  // From the next view on, patches to the standings and results of other seats are passed over. No bot reads them.
  void skip_rivals() { skips_rivals_ = true; }

  const Json& get() const;  // null outside a room

 private:
  class Operation;

  uint64_t seq_ = 0;
  bool skips_rivals_ = false;
  mutable std::optional<size_t> own_seat_;  // while the rivals are skipped
  mutable Json view_;
  mutable std::vector<std::variant<std::string, std::shared_ptr<const Operation>>> waiting_;  // a view is its text
};

}  // namespace ludus::load
