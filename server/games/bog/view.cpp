#include <fmt/format.h>

#include <algorithm>

#include "common/words/cubes.hpp"
#include "common/words/path.hpp"
#include "server/games/bog/round.hpp"

namespace ludus::games::bog {
namespace {

const char* status_of(const Searcher& searcher) {
  if (!searcher.outcome) return "playing";
  return searcher.outcome == Outcome::finished ? "done" : "quit";
}

Json rows_of(const Grid& grid) {
  Json rows = Json::array();
  for (size_t cell = 0; cell < grid.size(); ++cell) rows[cell / grid.side()].push_back(grid.face(cell));
  return rows;
}

Json shown_proposal(const Proposal& proposal) { return {{"word", proposal.word}, {"status", proposal.status}}; }

// The common words that nobody found are the ones to learn from, so they come first.
int section_of(const ListedWord& entry) {
  if (!entry.found_by.empty()) return 1;
  return entry.is_common ? 0 : 2;
}

}  // namespace

// A word that is unfit for a class is listed only for a viewer who found it.
std::vector<ListedWord> Round::final_list(std::optional<Seat> viewer) const {
  std::vector<ListedWord> list;
  const auto add = [&](std::string_view word, bool is_common) {
    const auto found = finders_.find(word);
    list.push_back({word, is_common, found == finders_.end() ? std::span<const Seat>() : found->second});
  };
  for (const std::string_view word : dealt_->common.words()) add(word, true);
  for (const std::string_view word : dealt_->rare.words()) add(word, false);
  for (const std::string& word : approved_) {
    if (!Library::is_unfit(word)) add(word, false);
  }
  if (viewer) {
    for (const Find& find : searchers_[*viewer].finds) {
      if (find.is_private()) add(find.word, false);
    }
  }
  std::ranges::sort(list, {}, [](const ListedWord& entry) {
    return std::tuple(section_of(entry), -std::ssize(entry.word), entry.word);
  });
  return list;
}

double Round::share_of(Seat seat) const {
  return static_cast<double>(searchers_[seat].finds.size()) /
         static_cast<double>(std::max<int64_t>(worth_for(seat).words, 1));
}

Json Round::solution_for(std::optional<Seat> viewer) const {
  Json solution = Json::array();
  for (const ListedWord& entry : final_list(viewer)) {
    Json& shown = solution.emplace_back();
    shown["word"] = entry.word;
    shown["points"] = points_for(entry.word.size());
    shown["common"] = entry.is_common;
    shown["found_by"] = Json::array_t(entry.found_by.begin(), entry.found_by.end());
  }
  return solution;
}

Json Round::shared_view() const {
  Json view = {{"board", rows_of(dealt_->grid)}, {"players", Json::array()}};
  for (Seat seat = 0; seat < searchers_.size(); ++seat) {
    const Searcher& searcher = searchers_[seat];
    Json player = object_of("count", searcher.finds.size(), "status", status_of(searcher));
    if (is_over()) player["share"] = share_of(seat);
    view["players"].push_back(std::move(player));
  }
  if (is_over()) view["solution"] = solution_for(std::nullopt);
  return view;
}

Json Round::own_view(Seat seat) const {
  Json view = view_of(searchers_[seat]);
  if (is_over() && std::ranges::any_of(searchers_[seat].finds, &Find::is_private))
    view["solution"] = solution_for(seat);
  return view;
}

void Round::hide_standings(Json& shared, Seat viewer) const {
  for (Seat seat = 0; seat < searchers_.size(); ++seat) {
    if (seat == viewer) continue;
    Json& player = shared.at("players").at(seat);
    player["count"] = 0;
    if (is_over()) player["share"] = 0;
  }
  if (!is_over()) return;
  for (Json& entry : shared.at("solution")) {
    std::erase_if(entry.at("found_by").get_ref<Json::array_t&>(),
                  [viewer](const Json& seat) { return seat != viewer; });
  }
}

Json Round::view_of(const Searcher& searcher) const {
  Json words = Json::array();
  Json points = Json::array();
  Json proposals = Json::array();
  for (const Find& find : searcher.finds) {
    words.push_back(find.word);
    points.push_back(points_of(find));
  }
  for (const Proposal& proposal : searcher.proposals) proposals.push_back(shown_proposal(proposal));
  return {{"words", std::move(words)}, {"points", std::move(points)}, {"proposals", std::move(proposals)}};
}

void Round::describe(const Event& event, Changes& changes) const {
  const auto& type = event.at("type").get_ref<const std::string&>();
  if (type != "word" && type != "proposal" && type != "stop") return changes.resend_view();
  const auto seat = event.at("seat").get<Seat>();
  const Searcher& searcher = searchers_[seat];
  if (type == "stop") {
    return changes.replace_standing(seat, fmt::format("/state/players/{}/status", seat), status_of(searcher));
  }
  if (type == "proposal") {
    return changes.add_for(seat, fmt::format("/state/proposals/{}", searcher.proposals.size() - 1),
                           shown_proposal(searcher.proposals.back()));
  }
  const size_t count = searcher.finds.size();
  changes.add_for(seat, fmt::format("/state/words/{}", count - 1), searcher.finds.back().word);
  changes.add_for(seat, fmt::format("/state/points/{}", count - 1), searcher.finds.back().points);
  changes.replace_standing(seat, fmt::format("/state/players/{}/count", seat), count);
}

Json Round::review(const Library& /*library*/) const {
  Json paths = Json::object();
  for (const ListedWord& entry : final_list(std::nullopt)) {
    paths[std::string(entry.word)] = find_path(dealt_->grid, entry.word, dealt_->options.rules).value();
  }
  return {{"paths", std::move(paths)}};
}

}  // namespace ludus::games::bog
