#include "bench/load/checks/mischief.hpp"

#include "bench/load/bots/bot.hpp"

namespace ludus::load {
namespace {

constexpr size_t largest_message = 65535;
constexpr size_t several_hundred = 300;
constexpr char text_frame = '\x81';
constexpr char ping_frame = '\x89';

// A mask of zeros leaves the payload as it is.
std::string frame_of(char kind, const std::string& payload) {
  std::string frame(1, kind);
  if (payload.size() < 126) {
    frame += static_cast<char>(0x80U | payload.size());
  } else {
    frame += {'\xfe', static_cast<char>(payload.size() >> 8U), static_cast<char>(payload.size())};
  }
  return frame + std::string(4, '\0') + payload;
}

std::string message_of(std::string_view type, Json fields = Json::object()) {
  fields.update({{"id", 1}, {"type", type}});
  return frame_of(text_frame, to_text(fields));
}

std::string batch_of(const std::string& bytes) {
  std::string batch;
  while (batch.size() < 16384) batch += bytes;
  return batch;
}

std::string game_of(std::string_view game, const Json& options) {
  return message_of("room.create", {{"game", game}, {"options", options}}) + message_of("room.start");
}

// Many small values cost a parser the most.
std::string largest_request() {
  return message_of("ping", {{"padding", std::vector<int>((largest_message - 40) / 2, 0)}});
}

std::string reviewed_game() {
  std::string bytes;
  for (const char* word : {"planet", "garden", "silver", "school", "winter", "bridge"}) {
    bytes += message_of("game.act", {{"action", {{"type", "probe"}, {"word", word}}}});
  }
  return bytes + message_of("room.end") + message_of("game.review") + message_of("room.again");
}

std::string guesses(const std::string& lesson_code) {
  Random random = Random::seeded(1);
  std::string bytes;
  for (size_t guess = 0; guess < 1000; ++guess) {
    std::string code(4, ' ');
    for (char& letter : code) letter = any_of(std::string_view("CDFHJKMNPRTWX"), random);
    if (code != lesson_code) bytes += message_of("room.join", {{"room", code}});
  }
  return bytes;
}

}  // namespace

std::vector<Mischief> all_mischief(size_t connection_limit, const std::string& lesson_code) {
  const std::string upgrade =
      "GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
  const std::string leaderboard = "GET /api/v1/leaderboards/parimpar?limit=1000 HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n";
  const std::string hello = message_of("hello", {{"protocol", 1}, {"name", "Imp"}});
  const std::string pings = batch_of(message_of("ping"));
  const std::string rooms = batch_of(message_of("room.create", {{"game", "bog"}}));
  const std::string rich_bog = hello + game_of("bog", {{"size", 5}, {"reuse", "any"}, {"richness", "very_rich"}});
  const std::string long_words = hello + game_of("target-word", {{"length", 6}, {"reuse_words", true}});
  const std::string finished_bog = hello + game_of("bog", {{"size", 5}}) + message_of("room.end");
  const size_t too_many = connection_limit + connection_limit / 10;
  return {
      {"small-requests", 1, upgrade, hello, pings},
      {"largest-messages", 1, upgrade, hello, largest_request()},
      {"ping-frames", 1, upgrade, hello, batch_of(frame_of(ping_frame, ""))},
      {"many-small", several_hundred, upgrade, hello, pings},
      {"many-largest", several_hundred, upgrade, hello, largest_request()},
      {"many-writing", several_hundred, upgrade, hello, rooms},
      {"never-reads", several_hundred, upgrade, finished_bog, batch_of(message_of("game.review")), false},
      {"leaderboards", several_hundred, "", "", batch_of(leaderboard)},
      {"reviews", several_hundred, upgrade, long_words, batch_of(reviewed_game())},
      {"hard-deals", several_hundred, upgrade, rich_bog, batch_of(message_of("room.end") + message_of("room.again"))},
      {"guesses-codes", several_hundred, upgrade, hello, guesses(lesson_code)},
      {"silent-connections", too_many},
      {"greeting-connections", too_many, upgrade, hello},
  };
}

}  // namespace ludus::load
