#include "server/api/class_tables.hpp"

#include <algorithm>

#include "common/text/unicode.hpp"
#include "server/api/calendar.hpp"
#include "server/games/catalogue.hpp"
#include "server/store/lessons.hpp"

namespace ludus::api {
namespace {

constexpr size_t most_listed_settings = 100;
constexpr const char* standard_settings = "standard";

// The latest come first.
std::vector<store::ActivityRow> tables_on(store::Database& database, const std::string& class_id, const Json& shown) {
  const std::string id = shown.at("id");
  const std::vector<games::Board>& boards = games::game_named(shown.at("game").get<std::string>()).description().boards;
  std::vector<store::ActivityRow> tables;
  bool has_standard = false;
  for (store::ActivityRow& played : store::load_ranked_settings(database, class_id)) {
    const auto board = std::ranges::find(boards, played.board, &games::Board::id);
    if (board == boards.end() || (board->id != id && board->overall != id)) continue;
    if (played.settings.empty() && std::exchange(has_standard, true)) continue;
    tables.push_back(std::move(played));
  }
  if (!has_standard) tables.emplace_back();
  return tables;
}

std::string id_of_table(const store::ActivityRow& table) {
  return table.settings.empty() ? standard_settings : table.settings;
}

Json shown_settings(const store::ActivityRow& table) {
  const bool is_standard = table.settings.empty();
  return {{"id", id_of_table(table)},
          {"text", is_standard ? "the standard game" : table.settings_text},
          {"played_at", is_standard ? Json() : Json(format_time(table.started))}};
}

}  // namespace

Json choose_class_table(store::Database& database, store::LeaderboardQuery& query, Json board,
                        const std::string& settings) {
  const std::vector<store::ActivityRow> tables = tables_on(database, query.class_id.value(), board);
  const auto chosen = settings.empty() ? tables.begin() : std::ranges::find(tables, settings, id_of_table);
  if (chosen == tables.end()) {
    throw Refusal("not_found", "The class has played no game on this board with the settings \"{settings}\".",
                  {{"settings", excerpt(settings)}});
  }
  if (!chosen->settings.empty()) {
    query.board = store::board_with_settings(chosen->board.value(), chosen->settings);
    query.is_overall = false;
    board["title"] = board.at("title").get<std::string>() + ", on the syllabus";
  }
  Json listed = Json::array();
  for (const store::ActivityRow& table : tables) {
    if (listed.size() < most_listed_settings || table.settings.empty()) listed.push_back(shown_settings(table));
  }
  return {{"board", std::move(board)}, {"settings", shown_settings(*chosen)}, {"all_settings", std::move(listed)}};
}

}  // namespace ludus::api
