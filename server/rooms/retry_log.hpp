#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/store/rooms.hpp"

namespace ludus::rooms {

// Each player's latest accepted actions in a room, by key, with their replies.
class RetryLog {
 public:
  static constexpr size_t remembered_per_player = 64;

  static RetryLog parse(const std::string& text);
  std::string to_text() const;

  void remember(const store::Retry& retry);
  std::optional<std::string> reply_to(const std::string& player, std::string_view key) const;
  void keep_only(const std::function<bool(const std::string& player)>& is_kept);

 private:
  // Every move searches this, and it is most of a busy player's memory. So the actions are kept in one piece, as they
  // are stored, and found by their hashes.
  struct Latest {
    struct Action {
      uint32_t key_hash = 0;
      uint32_t bytes = 0;
    };
    std::vector<Action> actions;  // oldest first
    std::string text;             // `["KEY","REPLY"],` for each, after some that are forgotten
    size_t forgotten_bytes = 0;
  };

  // A copy, which the end of a game hands to the writer, shares each of these until either of the two changes it.
  std::map<std::string, std::shared_ptr<Latest>> by_player_;
};

}  // namespace ludus::rooms
