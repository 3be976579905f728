#include "client-cli/games/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/target_word/target_word.hpp"

namespace ludus::client {

std::span<const Game> all_games() {
  static const std::vector<Game> games{
      target_word::game(),
  };
  return games;
}

const Game* find_game(std::string_view id) {
  const auto found = std::ranges::find(all_games(), id, &Game::id);
  return found == all_games().end() ? nullptr : &*found;
}

const Game& game_of(const Room& room) { return *find_game(room.game); }

std::string describe_game(std::string_view id, const Json& options) {
  const Game* game = find_game(id);
  return game != nullptr ? fmt::format("{}, {}", game->title, game->describe_options(options)) : std::string(id);
}

std::string result_sentence(const Room& room, const Result& result) {
  return fmt::format("{} {}.", room.seats.at(result.seat).name, game_of(room).describe_result(room, result));
}

std::string top_ten_sentence(const Room& room, const Result& result) {
  return fmt::format("{}, you entered the top ten at number {}!", room.seats.at(result.seat).name, *result.board_rank);
}

std::string ranking_sentence(const Room& room) {
  return room.ranked ? "Ranked: a good score enters the top ten." : "Unranked. " + room.unranked_reason;
}

std::string giving_up_question(const Party& party) {
  return fmt::format("{}, you will be placed last, and not ranked. Give up?", party.active().name());
}

std::vector<Option> new_room_options(const Game& game) {
  std::vector<Option> options = game.options;
  options.push_back({.key = "private",
                     .label = "Private room",
                     .about = "With yes, the room is left out of the room list, so people need its code.",
                     .values = {false, true}});
  options.push_back({.key = "watch",
                     .label = "Only watch",
                     .about = "With yes, you host the room without taking a seat.",
                     .values = {false, true}});
  return options;
}

RoomPlan plan_room(const Game& game, Json values) {
  RoomPlan plan{.game = game.id, .is_private = values.value("private", false), .watch = values.value("watch", false)};
  values.erase("private");
  values.erase("watch");
  plan.options = std::move(values);
  return plan;
}

Json current_options(const Party& party) {
  return party.chosen_options().value_or(without_defaults(game_of(*party.room()).options, party.room()->options));
}

}  // namespace ludus::client
