#include "client-cli/server/leaderboards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

constexpr const char* leaderboards_route = "/api/v1/leaderboards";

Json fetch_pages(const Server& server, const std::string& board, const TopQuery& query) {
  constexpr size_t largest_page = 1000;
  const std::string route = query.class_id.empty()
                                ? leaderboards_route
                                : fmt::format("/api/v1/classes/{}/leaderboards", percent_encode(query.class_id));
  Json entries = Json::array();
  std::string cursor;
  while (true) {
    Json page = server.fetch_json(
        {.target = fmt::format("{}/{}?period={}&per={}&limit={}{}", route, percent_encode(board), query.period,
                               query.per, std::min(query.limit - entries.size(), largest_page), cursor),
         .bearer_token = query.token});
    const Json& more = page.at("entries");
    entries.insert(entries.end(), more.begin(), more.end());
    if (more.empty() || entries.size() >= query.limit || page.at("next").is_null()) {
      page["entries"] = std::move(entries);
      return page;
    }
    cursor = "&cursor=" + percent_encode(page.at("next").get<std::string>());
  }
}

}  // namespace

Leaderboard read_leaderboard(Json answer) {
  const Json& about = answer.at("board");
  Leaderboard board{.id = about.at("id"), .heading = about.at("title"), .unit = about.at("unit")};
  for (const Period& period : periods) {
    if (period.id == answer.at("period").get<std::string>()) board.heading += fmt::format(", {}", period.label);
  }
  read_into(answer.at("entries"), board.entries);
  board.answer = std::move(answer);
  return board;
}

std::vector<Leaderboard> fetch_leaderboards(const Server& server, const TopQuery& query) {
  const Json listing = server.fetch_json({.target = leaderboards_route});
  Texts ids;
  std::vector<Leaderboard> boards;
  for (const Json& board : listing.at("boards")) {
    ids.push_back(board.at("id"));
    if (query.board.empty() || ascii_lower(query.board) == ids.back()) {
      boards.push_back(read_leaderboard(fetch_pages(server, ids.back(), query)));
    }
  }
  if (boards.empty()) {
    throw std::runtime_error(
        fmt::format("There is no board \"{}\". The boards are {}.", excerpt(query.board), list_of(ids)));
  }
  return boards;
}

}  // namespace ludus::client
