#include "client-cli/games/tile_games/tile_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/games/tile_games/mistakes.hpp"
#include "client-cli/games/tile_games/standings.hpp"
#include "client-cli/games/tile_games/tile_names.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::tile_games {
namespace {

Texts key_help() {
  return {"  Letter, digit    pick the tile with that label, or put it back",
          "  Arrows, Enter    move the cursor > <, and pick its tile; so does Space",
          "  Click            pick a tile, or press a key of the bottom line",
          "  / and a tile     a hint about that tile; so is a right click. Again, it is free",
          "  !                claim that there are no more matches",
          "  -                show the last explanation again",
          "  Esc              put the picked tiles back, or open the menu",
          "  Tab              the standings of a race, and back"};
}

constexpr const char* not_playing = "You are not playing now.";

Texts say_tiles(const Room& room, const Texts&) {
  return room.still_playing() ? game_of(room).describe_position(room) : Texts{not_playing};
}

Texts say_score(const Room& room, const Texts&) { return {room.still_playing() ? score_sentence(room) : not_playing}; }

Texts say_hints(const Room& room, const Texts&) {
  if (room.paused) return {tiles_are_hidden};
  Texts sentences;
  for (const Json& hint : paid_hints(room)) append(sentences, explanation_of(hint));
  return sentences.empty() ? Texts{"You have no hint."} : sentences;
}

Json ask_for_hint(const Room& room, const Texts& words) {
  if (!room.still_playing()) throw std::invalid_argument(not_playing);
  const TileId tile = tiles_named(room, words, 1).front();
  if (const Json paid = paid_hint_about(room, tile); !paid.is_null()) {
    throw std::invalid_argument(
        fmt::format("You have paid for that hint already. {}", fmt::join(explanation_of(paid), " ")));
  }
  return hint_action(tile);
}

Texts sum_up(const Room& room) {
  Texts sentences = count_mistakes(room);
  const Result* result = room.own_result();
  if (result == nullptr || room.pace == Pace::usual) return sentences;
  if (const int64_t own = own_score(room, room.clock_read_at); own != result->score) {
    sentences.push_back(fmt::format("Without the cost of time you have {}.", count_of(own, "point")));
  }
  return sentences;
}

std::vector<GameCommand> shared_commands() {
  const std::vector during_and_after{Phase::playing, Phase::finished};
  return {{.usage = "tiles", .about = "reads out the tiles that you can take", .report = say_tiles},
          {.usage = "hint TILE",
           .about = "gives a tile's entry, meaning and readings, at a cost in points",
           .action = ask_for_hint},
          {.usage = "hints", .about = "repeats the hints that you have paid for", .report = say_hints},
          {.usage = "nomore",
           .about = "claims that there are no more matches",
           .action = [](const Room& room, const Texts&) { return no_more_action(room); }},
          {.usage = "score", .about = "says your score and the time", .report = say_score},
          {.usage = "players",
           .about = "says how each player stands",
           .phases = during_and_after,
           .report = [](const Room& room, const Texts&) { return standings_sentences(room, Clock::now()); }},
          {.usage = "mistakes",
           .about = "explains your mistakes, once you have finished",
           .phases = during_and_after,
           .report = [](const Room& room, const Texts&) { return read_aloud(mistakes_page(room)); }}};
}

}  // namespace

Game with_shared_parts(Game game) {
  for (GameCommand& command : shared_commands()) game.commands.push_back(std::move(command));
  game.has_tiles = true;
  game.describe_result = describe_result;
  game.sum_up = sum_up;
  game.debrief = explain_mistakes;
  game.ended_by_own_move = ended_by_own_move;
  game.key_help = key_help();
  game.review_page = review_page;
  game.results_pages = {{.shortcut = 'm', .label = "Mistakes", .paragraphs = mistakes_page}};
  game.standings = results_table;
  game.answer = answer_to;
  game.review_sentences = [](const Room& room, const Json& review) { return read_aloud(review_page(room, review)); };
  return game;
}

Texts adjustments_of(const Room& room) { return room.state->value("adjustments", Texts()); }

bool shows_tiles(const Room& room) { return room.still_playing() && !room.paused; }

std::string score_sentence(const Room& room) {
  const auto now = Clock::now();
  const Standing own = read_standing(room, *room.you, now);
  std::string score = fmt::format("You have {}, with {} left.", count_of(own_score(room, now), "point"),
                                  count_of(own.tiles_left, "tile"));
  if (room.pace == Pace::untimed) return score;
  const auto left = room.time_left(now);
  return fmt::format("{} Time {}: {}.", score, left ? "left" : "played",
                     spoken_time(left.value_or(std::chrono::floor<std::chrono::seconds>(room.time_played(now)))));
}

}  // namespace ludus::client::tile_games
