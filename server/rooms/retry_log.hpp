#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "server/store/rooms.hpp"

namespace ludus::rooms {

// Each player's latest accepted actions in a room, by key, with their replies.
class RetryLog {
 public:
  static constexpr size_t remembered_per_player = 64;

  static RetryLog parse(const std::string& text);
  std::string to_text() const;

  void remember(store::Retry retry);
  const std::string* reply_to(const std::string& player, std::string_view key) const;
  void keep_only(const std::function<bool(const std::string& player)>& is_kept);

 private:
  using KeyAndReply = std::pair<std::string, std::string>;
  std::map<std::string, std::vector<KeyAndReply>> by_player_;  // oldest first
};

}  // namespace ludus::rooms
