#include "server/hosting/top_tens.hpp"

#include <algorithm>

#include "server/games/catalogue.hpp"
#include "server/hosting/ranked_director.hpp"

namespace ludus::hosting {
namespace {

// Old results go in batches that are small enough not to hold up a commit.
constexpr size_t results_between_drops = 200;

std::vector<std::string> board_ids() {
  std::vector<std::string> ids;
  for (const games::GameType* type : games::catalogue()) {
    for (const games::Board& board : type->description().boards) ids.push_back(board.id);
  }
  return ids;
}

}  // namespace

std::shared_ptr<store::BoardRanks> TopTens::enter(RankedDirector& director, std::vector<store::ResultRow> results) {
  const int64_t game = director.room().seating().game_id;
  const auto ranked = static_cast<size_t>(std::ranges::count(results, true, &store::ResultRow::ranked));
  auto ranks = std::make_shared<store::BoardRanks>();
  store_.write([results = std::move(results), ranks, game](store::Database& db) {
    for (const store::ResultRow& result : results) store::save_result(db, result);
    *ranks = store::load_board_ranks(db, game);
  });
  if (ranked == 0) return ranks;

  // A class's result can be on the public table too.
  Watchers others;
  add_watchers_of("", others);
  if (const std::string class_id = director.class_id(); !class_id.empty()) add_watchers_of(class_id, others);
  others.erase(game);
  update_places(std::move(others), ranks);
  watch(director);
  keep_to_limit(ranked);
  return ranks;
}

void TopTens::watch(RankedDirector& director) {
  by_class_[director.class_id()][director.room().seating().game_id] =
      std::shared_ptr<RankedDirector>(director.room().shared_from_this(), &director);
}

void TopTens::follow_change() {
  Watchers all;
  for (const auto& [class_id, watchers] : by_class_) add_watchers_of(class_id, all);
  update_places(std::move(all), nullptr);
}

// It also forgets the rooms that have no place to lose.
void TopTens::add_watchers_of(const std::string& class_id, Watchers& found) {
  Watchers& watchers = by_class_[class_id];
  std::erase_if(watchers, [](const auto& watcher) {
    const auto director = watcher.second.lock();
    return !director || !director->may_show_places_of(watcher.first);
  });
  found.insert(watchers.begin(), watchers.end());
}

// New results that took no place have moved nobody.
void TopTens::update_places(Watchers watchers, std::shared_ptr<const store::BoardRanks> if_any_of) {
  if (watchers.empty()) return;
  std::vector<int64_t> games;
  games.reserve(watchers.size());
  for (const auto& [game, director] : watchers) games.push_back(game);
  const auto latest = std::make_shared<std::map<int64_t, store::BoardRanks>>();
  store_.write([games = std::move(games), latest, cause = std::move(if_any_of)](store::Database& db) {
    if (!cause || !cause->empty()) *latest = store::load_board_ranks(db, games);
  });
  store_.when_settled([watchers = std::move(watchers), latest](bool stored) {
    if (!stored) return;
    for (const auto& [game, ranks] : *latest) {
      if (const auto director = watchers.at(game).lock()) director->show_places(game, ranks);
    }
  });
}

void TopTens::keep_to_limit(size_t new_results) {
  results_since_limit_ += new_results;
  if (results_since_limit_ < results_between_drops) return;
  const auto most = static_cast<int64_t>(2 * std::exchange(results_since_limit_, 0));
  store_.write([boards = board_ids(), most](store::Database& db) { store::drop_old_results(db, {}, boards, most); });
}

}  // namespace ludus::hosting
