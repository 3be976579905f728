#include "server/rooms/retry_log.hpp"

#include <algorithm>

#include "protocol/json.hpp"

namespace ludus::rooms {

RetryLog RetryLog::parse(const std::string& text) {
  RetryLog log;
  if (!text.empty()) Json::parse(text).get_to(log.by_player_);
  return log;
}

std::string RetryLog::to_text() const { return ludus::to_text(by_player_); }

void RetryLog::remember(store::Retry retry) {
  std::vector<KeyAndReply>& latest = by_player_[retry.player];
  if (latest.size() == remembered_per_player) latest.erase(latest.begin());
  latest.emplace_back(std::move(retry.key), std::move(retry.reply));
}

const std::string* RetryLog::reply_to(const std::string& player, std::string_view key) const {
  const auto latest = by_player_.find(player);
  if (latest == by_player_.end()) return nullptr;
  const auto found = std::ranges::find(latest->second, key, &KeyAndReply::first);
  return found == latest->second.end() ? nullptr : &found->second;
}

void RetryLog::keep_only(const std::function<bool(const std::string& player)>& is_kept) {
  std::erase_if(by_player_, [&is_kept](const auto& entry) { return !is_kept(entry.first); });
}

}  // namespace ludus::rooms
