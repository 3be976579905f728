#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client-cli/net/event_loop.hpp"
#include "client-cli/server/read_json.hpp"
#include "client-cli/server/server.hpp"

namespace ludus::client {

struct Period {
  std::string_view id;
  std::string_view label;
};

inline constexpr std::array periods{Period{.id = "all", .label = "all time"}, Period{.id = "day", .label = "today"},
                                    Period{.id = "week", .label = "this week"},
                                    Period{.id = "month", .label = "this month"}};

struct TopQuery {
  std::string board;  // empty for every board
  std::string period = "all";
  std::string per = "player";
  size_t limit = 10;
  std::string class_id;  // empty for the public tables
  std::string token;     // of a pupil or the teacher of that class
};

struct TopEntry {
  int64_t id = 0;  // names the result, to remove it
  int64_t rank = 0;
  std::string name;
  int64_t score = 0;
  std::chrono::milliseconds play_ms{};
  std::string at;  // RFC 3339
};
BOOST_DESCRIBE_STRUCT(TopEntry, (), (id, rank, name, score, play_ms, at))

struct Leaderboard {
  std::string id;
  std::string heading;  // the board's title, with the period
  std::string unit;     // what a score counts, in the plural
  std::vector<TopEntry> entries;
  Json answer;  // as the server sent it, with the entries of all pages
};

// Reads an answer of the server.
Leaderboard read_leaderboard(Json answer);

// Blocks, and pages as far as the limit needs. Throws as Server::fetch does.
std::vector<Leaderboard> fetch_leaderboards(const Server& server, const TopQuery& query);

using FetchedBoards = Fetched<std::vector<Leaderboard>>;

}  // namespace ludus::client
