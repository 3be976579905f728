#include "client-cli/games/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client-cli/games/bog/bog.hpp"
#include "client-cli/games/dracones/dracones.hpp"
#include "client-cli/games/parimpar/parimpar.hpp"
#include "client-cli/games/target_word/target_word.hpp"

namespace ludus::client {
namespace {

// With a space after it, unless it is empty.
std::string warning_of_cost(const Party& party) {
  const Room& room = *party.room();
  const std::string& cost = game_of(room).cost_of_giving_up;
  return room.tells_of_ranking() && room.ranked && room.still_playing() && !cost.empty() ? cost + " " : "";
}

}  // namespace

std::span<const Game> all_games() {
  static const std::vector<Game> games{
      target_word::game(),
      bog::game(),
      dracones::game(),
      parimpar::game(),
  };
  return games;
}

const Game* find_game(std::string_view id) {
  const auto found = std::ranges::find(all_games(), id, &Game::id);
  return found == all_games().end() ? nullptr : &*found;
}

const Game& game_of(const Room& room) { return *find_game(room.game); }

bool is_in_race(const Room* room) { return room != nullptr && room->still_playing() && game_of(*room).is_race; }

bool offers_transcript(const Room& room) { return !room.hides_standings() || game_of(room).has_tiles; }

std::string describe_game(std::string_view id, const Json& options) {
  const Game* game = find_game(id);
  return game != nullptr ? fmt::format("{}, {}", game->title, game->describe_options(options)) : std::string(id);
}

Texts rules_for(const Game& game, const Room* room) {
  if (room == nullptr || room->waits_for_teacher() || room->game != game.id) return game.rules(Json::object());
  Texts paragraphs = game.rules(room->options);
  paragraphs.insert(paragraphs.begin() + 1, {fmt::format("This game: {}.", game.describe_options(room->options)), ""});
  return paragraphs;
}

std::string describe_listed(const ListedRoom& room) {
  return room.lesson ? "the lesson of " + *room.lesson : describe_game(room.game, room.options);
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

std::string giving_up_question(const Party& party) {
  return fmt::format("{}, you will be placed last. {}Give up?", party.active().shown_name(), warning_of_cost(party));
}

std::string finishing_question(const Party& party) {
  return fmt::format("You keep your score, and can add no more to it. {}Finish now?",
                     party.room()->is_lone() ? "" : "The others play on. ");
}

std::string leaving_question(const Party& party) {
  if (const Room& room = *party.room(); room.lesson) {
    return fmt::format("{}To come back you will need the code, {}. Leave the lesson?",
                       room.still_playing() ? "Leaving now is giving up. " : "", room.code);
  }
  if (game_of(*party.room()).is_race) return "Leaving now is giving up. Leave?";
  return fmt::format("Leaving now is giving up, for everybody at this keyboard. {}Leave?", warning_of_cost(party));
}

std::string ending_question(const Party& party) {
  return fmt::format("Whoever is still playing will not be ranked. {}{}End the game?",
                     party.room()->still_playing() ? "For you it counts as giving up. " : "", warning_of_cost(party));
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

Json settled(const Game& game, const Json& values) {
  return game.settle_options != nullptr ? game.settle_options(values) : values;
}

Json current_options(const Party& party) {
  return party.chosen_options().value_or(without_defaults(game_of(*party.room()).options, party.room()->options));
}

std::string hidden_options_warning(const Party& party) {
  if (!party.room()->fixed_deal || party.chosen_options()) return "";
  return fmt::format("The room's {} are secret. New options drop them, unless you give them again.",
                     game_of(*party.room()).secret_options);
}

}  // namespace ludus::client
