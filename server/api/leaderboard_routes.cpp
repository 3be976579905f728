#include <fmt/format.h>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/api/calendar.hpp"
#include "server/api/routes.hpp"
#include "server/games/catalogue.hpp"
#include "server/store/results.hpp"

namespace ludus::api {
namespace {

constexpr int64_t max_page_size = 1000;

Json all_boards() {
  Json boards = Json::array();
  for (const games::GameType* type : games::catalogue()) {
    for (const games::Board& board : type->info().boards) {
      boards.push_back({{"id", board.id},
                        {"game", type->info().id},
                        {"title", board.title},
                        {"better", board.low_wins ? "low" : "high"},
                        {"unit", board.unit},
                        {"overall", board.is_overall}});
    }
  }
  return boards;
}

Json board_named(const std::string& id) {
  for (const Json& board : all_boards()) {
    if (board.at("id") == id) return board;
  }
  throw Refusal("not_found", fmt::format("There is no board \"{}\". See /api/v1/leaderboards.", excerpt(id)));
}

std::string to_cursor(const store::Bookmark& mark) {
  return fmt::format("{}.{}.{}.{}.{}.{}.{}", mark.since.time_since_epoch().count(), mark.newest_id, mark.entries_before,
                     mark.after_id, mark.after_key, mark.after_play_ms, mark.after_at);
}

store::Bookmark from_cursor(std::string_view cursor) {
  const std::vector<std::string_view> pieces = split(cursor, '.');
  std::vector<int64_t> numbers;
  for (const std::string_view piece : pieces) {
    if (const auto number = parse_integer(piece)) numbers.push_back(*number);
  }
  if (pieces.size() != 7 || numbers.size() != 7 || numbers[2] < 0 || numbers[2] > INT32_MAX) {
    throw Refusal("bad_request", "The cursor must be the \"next\" of an earlier page.");
  }
  return {WallTime(Millis(numbers[0])), numbers[1], numbers[2], numbers[3], numbers[4], numbers[5], numbers[6]};
}

std::string parameter_or(const Query& query, std::string_view name, std::string_view otherwise) {
  const auto found = query.find(name);
  return found == query.end() ? std::string(otherwise) : found->second;
}

Json entries_of(const store::LeaderboardPage& page) {
  Json entries = Json::array();
  for (const store::LeaderboardEntry& entry : page.entries) {
    entries.push_back({{"rank", entry.rank},
                       {"name", entry.name},
                       {"score", entry.score},
                       {"play_ms", entry.play_time.count()},
                       {"at", format_time(entry.at)}});
  }
  return entries;
}

}  // namespace

void get_boards(Context&, Call& call) { call.responder.send(json_response({{"boards", all_boards()}})); }

void get_leaderboard(Context& context, Call& call) {
  const Json board = board_named(call.parameter);
  const std::string period = parameter_or(call.query, "period", "all");
  const std::string per = parameter_or(call.query, "per", "player");
  const auto since = start_of_period(period, context.runtime.wall_time());
  const auto limit = parse_integer(parameter_or(call.query, "limit", "10"));
  if (!since) throw Refusal("bad_request", "The period must be day, week, month or all.");
  if (per != "player" && per != "game") throw Refusal("bad_request", "The parameter \"per\" must be player or game.");
  if (!limit || *limit < 1 || *limit > max_page_size) {
    throw Refusal("bad_request", fmt::format("The limit must be a whole number from 1 to {}.", max_page_size));
  }
  store::LeaderboardQuery query{
      .board = call.parameter, .is_overall = board.at("overall"), .best_per_player = per == "player", .limit = *limit};
  query.from = call.query.contains("cursor") ? from_cursor(call.query.at("cursor")) : store::Bookmark{.since = *since};

  context.store.read(
      [board, period, per, query](store::Database& db) {
        const store::LeaderboardPage page = store::read_leaderboard(db, query);
        return json_response({{"board", board},
                              {"period", period},
                              {"per", per},
                              {"entries", entries_of(page)},
                              {"next", page.next ? Json(to_cursor(*page.next)) : Json()}});
      },
      call.responder.sender());
}

}  // namespace ludus::api
