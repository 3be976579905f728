#include "server/rooms/retry_log.hpp"

#include "protocol/json.hpp"

namespace ludus::rooms {
namespace {

constexpr size_t spare_actions = 8;

uint32_t hash_of_key(std::string_view key) { return static_cast<uint32_t>(std::hash<std::string_view>()(key)); }

}  // namespace

RetryLog RetryLog::parse(const std::string& text) {
  RetryLog log;
  const Json stored = text.empty() ? Json::object() : Json::parse(text);
  for (const auto& [player, actions] : stored.get_ref<const Json::object_t&>()) {
    for (const Json& action : actions) log.remember({player, action.at(0), action.at(1)});
  }
  return log;
}

std::string RetryLog::to_text() const {
  std::string text = "{";
  for (const auto& [player, latest] : by_player_) {
    if (text.size() > 1) text += ',';
    append_quoted(text, player);
    text.append(":[").append(latest->text, latest->forgotten_bytes).back() = ']';
  }
  return text += '}';
}

void RetryLog::remember(const store::Retry& retry) {
  std::string action = "[";
  action.reserve(2 * (retry.key.size() + retry.reply.size()));
  append_quoted(action, retry.key);
  append_quoted(action += ',', retry.reply);
  action += "],";

  std::shared_ptr<Latest>& own = by_player_[retry.player];
  if (own.use_count() != 1) own = own ? std::make_shared<Latest>(*own) : std::make_shared<Latest>();
  Latest& latest = *own;
  if (latest.actions.size() == remembered_per_player) {
    latest.forgotten_bytes += latest.actions.front().bytes;
    latest.actions.erase(latest.actions.begin());
  }
  if (latest.text.size() + action.size() > latest.text.capacity()) {
    // A string would double its room, and half of that would never be needed.
    const std::string_view kept = std::string_view(latest.text).substr(latest.forgotten_bytes);
    std::string roomier;
    roomier.reserve(kept.size() + spare_actions * action.size());
    latest.text = std::move(roomier.append(kept));
    latest.forgotten_bytes = 0;
  }
  latest.text += action;
  latest.actions.push_back({hash_of_key(retry.key), static_cast<uint32_t>(action.size())});
}

std::optional<std::string> RetryLog::reply_to(const std::string& player, std::string_view key) const {
  const auto found = by_player_.find(player);
  if (found == by_player_.end()) return std::nullopt;
  const Latest& latest = *found->second;
  const uint32_t key_hash = hash_of_key(key);
  size_t start = latest.forgotten_bytes;
  for (const Latest::Action& action : latest.actions) {
    if (action.key_hash == key_hash) {
      const Json key_and_reply = Json::parse(latest.text.substr(start, action.bytes - 1));
      if (key_and_reply.at(0).get<std::string>() == key) return key_and_reply.at(1).get<std::string>();
    }
    start += action.bytes;
  }
  return std::nullopt;
}

void RetryLog::keep_only(const std::function<bool(const std::string& player)>& is_kept) {
  std::erase_if(by_player_, [&is_kept](const auto& entry) { return !is_kept(entry.first); });
}

}  // namespace ludus::rooms
