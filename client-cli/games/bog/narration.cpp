#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client-cli/games/bog/answers.hpp"
#include "client-cli/games/bog/parts.hpp"
#include "client-cli/games/bog/scores.hpp"
#include "client-cli/games/bog/solution.hpp"
#include "client-cli/games/bog/trace.hpp"
#include "client-cli/session/lesson.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::bog {
namespace {

constexpr const char* board_is_hidden = "The board is hidden during the pause.";

Texts list_solved(const std::string& heading, const Solution& solution,
                  const std::function<bool(const SolvedWord&)>& belongs) {
  Texts items;
  Texts explanations;
  for (const SolvedWord& word : solution) {
    if (!belongs(word)) continue;
    items.push_back(word.word + (word.is_cancelled ? " (cancelled)" : ""));
    append(explanations, explain_word(word));
  }
  Texts sentences = listing(fmt::format("{} ({})", heading, items.size()), items);
  append(sentences, explanations);
  return sentences;
}

Texts say_board(const Room& room, const Texts& = {}) {
  const auto board = read_board(room);
  if (!board) return {board_is_hidden};
  const size_t side = board->grid.side();
  Texts rows;
  for (size_t row = 0; row < side; ++row) {
    rows.push_back(fmt::format("Row {}:", row + 1));
    for (size_t column = 0; column < side; ++column) rows.back() += " " + board->face((row * side) + column);
  }
  if (board->is_latin) rows.emplace_back("The words are Latin. U is also V, and I is also J.");
  return rows;
}

Texts say_time(const Room& room, const Texts& = {}) {
  const auto left = room.time_left(Clock::now());
  if (left) return {fmt::format("Time left: {}.", spoken_time(*left))};
  if (room.pace == Pace::untimed) {
    return {room.still_playing() ? "Type /done when you have finished." : "You have finished."};
  }
  return {room.still_playing() ? "There is no time limit. Type /done when you have finished."
                               : "There is no time limit."};
}

Texts say_own_words(const Room& room) {
  if (!room.you) throw std::invalid_argument("You are watching, so you have no words.");
  const WordSheet sheet = read_sheet(room);
  Texts items;
  for (const ScoredWord& scored : sheet.words) items.push_back(fmt::format("{} {}", scored.word, scored.points));
  Texts sentences = listing(
      fmt::format("You have {} from {}", count_of(sheet.score(), "point"), count_of(std::ssize(items), "word")), items);
  for (const Proposal& proposal : sheet.proposals) {
    sentences.push_back(fmt::format("Your proposal {} is {}.", proposal.word, proposal.status));
  }
  return sentences;
}

Texts say_words(const Room& room, const Texts& arguments) {
  if (arguments.empty()) return say_own_words(room);
  if (room.hides_standings()) return {standings_are_hidden};
  if (room.phase != Phase::finished)
    throw std::invalid_argument("The others' words are secret until the round is over.");
  const std::string name = fmt::format("{}", fmt::join(arguments, " "));
  for (const size_t seat : room.listed_seats()) {
    if (words_of(fold(room.seats[seat].name)) != words_of(fold(name))) continue;
    return list_solved("Words of " + room.seats[seat].name, read_solution(room),
                       [seat](const SolvedWord& word) { return word.was_found_by(seat); });
  }
  throw std::invalid_argument(fmt::format("No player here is called {}.", excerpt(name)));
}

Texts say_players(const Room& room, const Texts&) {
  if (room.hides_standings()) return {standings_are_hidden};
  Texts sentences;
  if (room.phase == Phase::finished) {
    for (const Result& result : room.results) sentences.push_back(place_sentence(room, result));
    return sentences;
  }
  for (const size_t seat : seats_by_count(room)) {
    const Progress progress = read_progress(room, seat);
    sentences.push_back(fmt::format("{} {}{}", room.seats.at(seat).name, progress.count,
                                    progress.status == "playing" ? "" : fmt::format(" ({})", progress.status)));
  }
  return listing("Words so far", sentences);
}

Texts say_found(const Room& room, const Texts& = {}) {
  const Solution solution = read_solution(room);
  if (room.seats.size() == 1 || room.hides_standings())
    return list_solved("Words found", solution, std::not_fn(&SolvedWord::is_missed));
  Texts sentences;
  for (const SolvedWord& word : solution) {
    if (word.is_missed()) continue;
    sentences.push_back(describe_word(room, word, 5));
    append(sentences, explain_word(word));
  }
  return sentences.empty() ? Texts{"No word was found."} : sentences;
}

Texts say_missed(const Room& room, const Texts& arguments = {}) {
  const Solution solution = read_solution(room);
  const auto is_rare = [](const SolvedWord& word) { return word.is_missed() && !word.common; };
  Texts sentences = list_solved("Common words missed", solution,
                                [](const SolvedWord& word) { return word.is_missed() && word.common; });
  if (!arguments.empty()) {
    append(sentences, list_solved("Rare words missed", solution, is_rare));
  } else if (const auto rare = std::ranges::count_if(solution, is_rare); rare > 0) {
    sentences.push_back(fmt::format("Type /missed all for {} too.", count_of(rare, "rare word")));
  }
  return sentences;
}

const std::string& only_word(const Texts& arguments) {
  if (arguments.size() != 1) throw std::invalid_argument("Give one word.");
  return arguments.front();
}

Texts say_path(const Room& room, const Texts& arguments) {
  const std::string word = ascii_upper(only_word(arguments));
  const auto board = read_board(room);
  if (!board) return {board_is_hidden};
  const Path path = path_of(*board, word);
  if (path.empty()) return {excerpt(word) + " cannot be formed on this board."};
  Texts sentences{fmt::format("{}: {}.", word, describe_path(*board, path))};
  if (room.phase != Phase::finished) return sentences;
  const Solution solution = read_solution(room);
  const auto solved = std::ranges::find(solution, board->letters_of(word),
                                        [&board](const SolvedWord& each) { return board->letters_of(each.word); });
  if (solved == solution.end()) {
    sentences.emplace_back(board->is_latin ? "It is not on this round's list."
                                           : "It is not one of this round's words.");
    return sentences;
  }
  sentences.push_back(describe_word(room, *solved, room.seats.size()));
  append(sentences, explain_word(*solved));
  return sentences;
}

}  // namespace

Texts describe_position(const Room& room) {
  Texts sentences = say_board(room);
  if (room.you && read_progress(room, *room.you).count > 0) append(sentences, say_own_words(room));
  if (room.phase == Phase::playing) append(sentences, say_time(room));
  return sentences;
}

Texts narrate(const Room& before, const Room& after) {
  if (before.state == after.state) return {};
  Texts sentences = news_of_proposals(before, after);
  if (after.phase != Phase::playing || after.paused || !before.paused) return sentences;
  append(sentences, say_board(after));
  append(sentences, say_time(after));
  return sentences;
}

Texts review_sentences(const Room& room, const Json&) {
  Texts sentences = say_found(room);
  append(sentences, say_missed(room));
  return sentences;
}

std::vector<GameCommand> commands() {
  const std::vector during_and_after{Phase::playing, Phase::finished};
  const std::vector after{Phase::finished};
  return {
      {.usage = "board", .about = "reads out the board", .phases = during_and_after, .report = say_board},
      {.usage = "time", .about = "says the time left", .report = say_time},
      {.usage = "propose WORD",
       .about = "says that a word which the dictionary lacks is real",
       .action = [](const Room&, const Texts& arguments) { return propose_action(only_word(arguments)); }},
      {.usage = "words [NAME]",
       .about = "lists your words, or after the round another player's",
       .phases = during_and_after,
       .report = say_words},
      {.usage = "players", .about = "says how each player stands", .phases = during_and_after, .report = say_players},
      {.usage = "found", .about = "says who found which word", .phases = after, .report = say_found},
      {.usage = "missed [all]",
       .about = "lists the common words that were missed, or all of them",
       .phases = after,
       .report = say_missed},
      {.usage = "path WORD", .about = "says which cubes make a word", .phases = during_and_after, .report = say_path},
      {.usage = "stats",
       .about = "sums up the rounds played in this room",
       .phases = {Phase::lobby, Phase::playing, Phase::finished},
       .report = [](const Room& room, const Texts&) { return statistics_sentences(room); }}};
}

}  // namespace ludus::client::bog
