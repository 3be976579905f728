#include "client-cli/games/bog/state.hpp"

#include <algorithm>

#include "client-cli/text/phrases.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::bog {

PathRules read_rules(const Json& options) {
  PathRules rules{.bare_q = options.value("bare_q", false)};
  const std::string reuse = options.value("reuse", "none");
  if (reuse == "apart") rules.reuse = Reuse::apart;
  if (reuse == "any") rules.reuse = Reuse::any;
  return rules;
}

bool is_in_latin(const Json& options) { return options.is_object() && options.value("language", "") == "latin"; }

std::string Board::letters_of(std::string_view word) const {
  return is_latin ? latin::skeleton_of_typed(word) : ascii_lower(word);
}

std::string Board::face(size_t cell) const { return capitalise(grid.face(cell)); }

int64_t WordSheet::score() const {
  int64_t sum = 0;
  for (const ScoredWord& word : words) sum += word.points;
  return sum;
}

std::optional<Board> read_board(const Room& room) {
  const Json& rows = room.state->at("board");
  if (rows.is_null()) return std::nullopt;
  std::string letters;
  for (const Json& row : rows) {
    for (const Json& face : row) letters += face.get<std::string>().substr(0, 1);
  }
  return Board{.grid = Grid(letters), .rules = read_rules(room.options), .is_latin = is_in_latin(room.options)};
}

WordSheet read_sheet(const Room& room) {
  WordSheet sheet;
  const Json& points = room.state->at("points");
  for (const Json& word : room.state->at("words")) {
    sheet.words.push_back({.word = ascii_upper(word.get<std::string>()), .points = points.at(sheet.words.size())});
  }
  for (const Json& proposal : room.state->at("proposals")) {
    sheet.proposals.push_back(
        {.word = ascii_upper(proposal.at("word").get<std::string>()), .status = proposal.at("status")});
  }
  return sheet;
}

Progress read_progress(const Room& room, size_t seat) {
  const Json& player = room.state->at("players").at(seat);
  return {.count = player.at("count"), .status = player.at("status"), .share = optional_field<double>(player, "share")};
}

std::vector<size_t> seats_by_count(const Room& room) {
  std::vector<int64_t> counts;
  for (const Json& player : room.state->at("players")) counts.push_back(player.at("count"));
  std::vector<size_t> seats = room.listed_seats();
  std::ranges::sort(seats, {}, [&](size_t seat) { return std::pair(-counts.at(seat), seat); });
  return seats;
}

Json word_action(const std::string& word) { return {{"type", "word"}, {"word", ascii_lower(word)}}; }
Json propose_action(const std::string& word) { return {{"type", "propose"}, {"word", ascii_lower(word)}}; }

}  // namespace ludus::client::bog
