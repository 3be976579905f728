#include "client-cli/games/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ludus::client {

std::string describe_score(const Room& room, const Result& result) {
  const std::string score = room.description->count_in(room.description->score_unit, result.score);
  if (result.outcome == "finished") return "finished with " + score;
  return fmt::format("{} at {}", result.outcome == "gave_up" ? "gave up" : "was stopped", score);
}

Texts describe_new_position(const Room& before, const Room& after) {
  Texts position = game_of(after).describe_position(after);
  return position == game_of(before).describe_position(before) ? Texts() : position;
}

const Game* find_game(std::string_view id) {
  const auto found = std::ranges::find(all_games(), id, &Game::id);
  return found == all_games().end() ? nullptr : &*found;
}

const Game& game_of(const Room& room) { return *find_game(room.game); }

bool offers_transcript(const Room& room) { return !room.hides_standings() || game_of(room).has_tiles; }

std::string describe_listed(const Descriptions& games, const ListedRoom& room) {
  if (room.lesson) return "the lesson of " + *room.lesson;
  const Description* game = find_description(games, room.game);
  return describe_game(game != nullptr ? game->title : room.game, room.options_text);
}

std::string result_sentence(const Room& room, const Result& result) {
  return fmt::format("{} {}.", room.seats.at(result.seat).name, game_of(room).describe_result(room, result));
}

std::string place_text(const Room& room, const Result& result) {
  return room.hides_standings() ? "" : fmt::format("{}.", result.rank);
}

std::string place_sentence(const Room& room, const Result& result) {
  if (room.results.size() < 2) return result_sentence(room, result);
  return fmt::format("In place {}{}, {}", result.rank, room.is_one_of_several_tables() ? " at this table" : "",
                     result_sentence(room, result));
}

std::string top_ten_phrase(const Result& result) {
  Texts entries;
  if (result.board_rank) entries.push_back(fmt::format("the top ten at number {}", *result.board_rank));
  if (result.overall_rank) {
    entries.push_back(fmt::format("the top ten of all levels at number {}", *result.overall_rank));
  }
  return fmt::format("entered {}", fmt::join(entries, ", and "));
}

std::string top_ten_sentence(const Room& room, const Result& result) {
  return fmt::format("{}, you {}!", room.seats.at(result.seat).name, top_ten_phrase(result));
}

Texts debrief_of(const Room& room) {
  const auto debrief = game_of(room).debrief;
  return debrief != nullptr && room.own_result() != nullptr ? debrief(room) : Texts();
}

std::string ranking_sentence(const Room& room) {
  return room.ranked ? "Ranked: a good score enters the top ten." : "Unranked. " + room.unranked_reason;
}

}  // namespace ludus::client
