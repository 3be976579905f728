#include "bench/load/play/result_book.hpp"

#include "bench/load/fault.hpp"

namespace ludus::load {
namespace {

std::string entry_of(const Json& board, const Json& name, const Json& result) {
  return to_text(Json::array({board, name, result.at("score"), result.at("play_ms")}));
}

}  // namespace

void ResultBook::note_game(const Json& finished_view) {
  for (const Json& result : finished_view.at("results")) {
    if (!result.at("ranked").get<bool>()) continue;
    const Json& name = finished_view.at("seats").at(result.at("seat").get<size_t>()).at("name");
    for (const char* field : {"board", "overall_board"}) {
      if (result.value(field, Json()).is_string()) ++times_by_entry_[entry_of(result.at(field), name, result)];
    }
    ++size_;
  }
}

Task<> ResultBook::audit(const Site& site) const {
  std::map<std::string, int64_t> missing = times_by_entry_;
  const Json list = co_await site.json("GET", "/leaderboards");
  for (const Json& board : list.at("boards")) {
    const std::string route = fmt::format("/leaderboards/{}?per=game&limit=1000", board.at("id").get<std::string>());
    for (std::string cursor;;) {
      const Json page = co_await site.json("GET", route + cursor);
      for (const Json& entry : page.at("entries")) --missing[entry_of(board.at("id"), entry.at("name"), entry)];
      if (page.at("next").is_null()) break;
      cursor = "&cursor=" + page.at("next").get<std::string>();
    }
  }
  for (const auto& [entry, times] : missing) {
    if (times > 0) fault("the result {} is missing from its leaderboard", entry);
    if (times < 0) fault("the result {} is on its leaderboard too often", entry);
  }
}

}  // namespace ludus::load
