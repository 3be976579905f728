#include "client-cli/games/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace ludus::client {
namespace {

bool tells_place(const Room& room, const Result& result) {
  if (room.hides_standings()) return false;
  if (!game_of(room).shows_only_leaders || room.seats.size() == 1) return true;
  const auto place = std::ranges::find(room.results, result.seat, &Result::seat) - room.results.begin();
  return room.phase == Phase::finished && result.score > 0 && result.outcome != "gave_up" &&
         std::cmp_less(place, leaders_among(room.results.size()));
}

}  // namespace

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

bool offers_transcript(const Room& room) {
  return !room.hides_standings() || game_of(room).has_tiles || game_of(room).asks_questions();
}

bool awaits_move(const Room& room) {
  return room.may_move() && (!game_of(room).asks_questions() || !game_of(room).pose_question(room).empty());
}

size_t leaders_among(size_t players) {
  constexpr size_t most = 5;
  return std::clamp<size_t>(players / 2, 1, most);
}

std::vector<Result> shown_results(const Room& room) {
  std::vector<Result> shown = room.results;
  std::erase_if(shown, [&](const Result& result) { return result.seat != room.you && !tells_place(room, result); });
  return shown;
}

bool volunteers_top_ten(const Room& room) {
  if (room.homework) return false;
  return !game_of(room).shows_only_leaders || (room.is_lone() && !room.lesson);
}

std::string describe_listed(const Descriptions& games, const ListedRoom& room) {
  if (room.lesson) return "the lesson of " + *room.lesson;
  const Description* game = find_description(games, room.game);
  return describe_game(game != nullptr ? game->title : room.game, room.options_text);
}

std::string result_sentence(const Room& room, const Result& result) {
  return fmt::format("{} {}.", room.seats.at(result.seat).name, game_of(room).describe_result(room, result));
}

std::string place_text(const Room& room, const Result& result) {
  return tells_place(room, result) ? fmt::format("{}.", result.rank) : "";
}

std::string place_sentence(const Room& room, const Result& result) {
  if (room.results.size() < 2 || !tells_place(room, result)) return result_sentence(room, result);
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
