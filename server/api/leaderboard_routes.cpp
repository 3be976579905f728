#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "server/api/calendar.hpp"
#include "server/api/class_tables.hpp"
#include "server/api/routes.hpp"
#include "server/games/catalogue.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/results.hpp"

namespace ludus::api {
namespace {

constexpr int64_t max_page_size = 1000;

Json all_boards() {
  Json boards = Json::array();
  for (const games::GameType* type : games::catalogue()) {
    for (const games::Board& board : type->description().boards) {
      boards.push_back({{"id", board.id},
                        {"game", type->description().id},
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
  throw Refusal("not_found", "There is no board \"{board}\". See /api/v1/leaderboards.", {{"board", excerpt(id)}});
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

Json shown_entry(const store::LeaderboardEntry& entry) {
  return {{"id", entry.id},
          {"rank", entry.rank},
          {"name", entry.name},
          {"score", entry.score},
          {"play_ms", entry.play_time.count()},
          {"at", format_time(entry.at)}};
}

Json entries_of(const store::LeaderboardPage& page) {
  Json entries = Json::array();
  for (const store::LeaderboardEntry& entry : page.entries) entries.push_back(shown_entry(entry));
  return entries;
}

WallTime start_of(const std::string& period, const Context& context) {
  const auto since = start_of_period(period, context.runtime.wall_time());
  if (!since) throw Refusal("bad_request", "The period must be day, week, month or all.");
  return *since;
}

// The next period begins in the same way as this one, at a time that is safely inside it.
WallTime end_of(const std::string& period, WallTime start) {
  if (period == "all") return WallTime::max();
  const std::map<std::string, int> days_to_next = {{"day", 1}, {"week", 7}, {"month", 31}};
  return start_of_period(period, start + std::chrono::days(days_to_next.at(period)) + std::chrono::hours(12)).value();
}

// A route that is about no class has the public tables.
std::optional<std::string> class_of_tables(const Call& call) {
  return call.class_id.empty() ? std::nullopt : std::optional(call.class_id);
}

void get_leaderboard(Context& context, Call& call) {
  const auto class_id = class_of_tables(call);
  const Json board = board_named(call.parameter());
  const std::string period = call.query_or("period", "all");
  const std::string per = call.query_or("per", "player");
  const WallTime since = start_of(period, context);
  const auto limit = parse_integer(call.query_or("limit", "10"));
  if (per != "player" && per != "game") throw Refusal("bad_request", "The parameter \"per\" must be player or game.");
  if (!limit || *limit < 1 || *limit > max_page_size) {
    throw Refusal("bad_request", "The limit must be a whole number from 1 to {most}.", {{"most", max_page_size}});
  }
  store::LeaderboardQuery query{.board = call.parameter(),
                                .is_overall = board.at("overall"),
                                .class_id = class_id,
                                .best_per_player = per == "player",
                                .limit = *limit};
  query.from = call.query.contains("cursor") ? from_cursor(call.query.at("cursor")) : store::Bookmark{.since = since};
  query.until = end_of(period, std::clamp(query.from.since, WallTime(), since));

  context.store.read(
      [board, period, per, query, settings = call.query_or("settings", "")](store::Database& db) {
        store::LeaderboardQuery of_table = query;
        Json answer = query.class_id ? choose_class_table(db, of_table, board, settings) : object_of("board", board);
        const store::LeaderboardPage page = store::read_leaderboard(db, of_table);
        answer.update({{"period", period},
                       {"per", per},
                       {"entries", entries_of(page)},
                       {"next", page.next ? Json(to_cursor(*page.next)) : Json()}});
        return json_response(answer);
      },
      call.responder.sender(), class_id ? Pool::school : Pool::queries);
}

void get_boards(Context&, Call& call) { call.responder.send(json_response({{"boards", all_boards()}})); }

void get_rank(Context& context, Call& call) {
  const Json board = board_named(call.parameters.front());
  const std::string period = call.query_or("period", "all");
  const WallTime since = start_of(period, context);
  const store::LeaderboardQuery query{
      .board = board.at("id"), .from = {.since = since}, .until = end_of(period, since)};
  context.store.read(
      [board, period, query, player = call.parameter()](store::Database& db) {
        const auto entry = store::read_rank(db, query, player);
        return json_response({{"board", board}, {"period", period}, {"entry", entry ? shown_entry(*entry) : Json()}});
      },
      call.responder.sender(), Pool::queries);
}

void take_off_tables(Context& context, const Call& call, bool only_public) {
  const auto class_id = class_of_tables(call);
  const int64_t id = number_in(call.parameter(), "result");
  context.store.read(
      [id, class_id, only_public](store::Database& db) { return store::is_on_a_table(db, id, class_id, only_public); },
      [&context, call, id](std::future<bool> is_there) {
        call.responder.run_or_refuse([&] {
          if (!is_there.get())
            throw Refusal("not_found", "No table has a score with the id {result}.", {{"result", id}});
          context.store.write([id](store::Database& db) { store::take_off_tables(db, id); });
          context.hosted.top_tens().follow_change();
          send_done(call);
        });
      });
}

void remove_result(Context& context, Call& call) { take_off_tables(context, call, false); }

void remove_public_result(Context& context, Call& call) { take_off_tables(context, call, true); }

}  // namespace

Routes leaderboard_routes() {
  return {
      {"GET", "/api/v1/leaderboards", Access::anybody, get_boards},
      {"GET", "/api/v1/leaderboards/{id}", Access::anybody, get_leaderboard},
      {"GET", "/api/v1/leaderboards/{id}/players/{player}", Access::anybody, get_rank},
      {"DELETE", "/api/v1/admin/results/{result}", Access::admin, remove_result},
      {"DELETE", "/api/v1/teacher/results/{result}", Access::teacher, remove_public_result},
      {"GET", "/api/v1/classes/{class}/leaderboards/{id}", Access::teacher_or_pupil_of_class, get_leaderboard},
      {"DELETE", "/api/v1/classes/{class}/results/{result}", Access::teacher_of_class, remove_result},
  };
}

}  // namespace ludus::api
