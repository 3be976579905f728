#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/games/verba/parts.hpp"
#include "client-cli/games/verba/wording.hpp"
#include "client-cli/session/lesson.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::verba {
namespace {

// A whole table is too long to listen to, so this is the column of the form that was asked.
Texts read_out_column(const FormTable& table) {
  Texts forms;
  for (size_t row = 0; row < table.rows.size(); ++row) {
    const auto& [name, cells] = table.rows[row];
    if (table.column >= cells.size() || cells[table.column].empty()) continue;
    forms.push_back(fmt::format("{} {}{}", name, cells[table.column], row == table.row ? " (this one)" : ""));
  }
  Texts heading{"Its table", table.title, table.column < table.columns.size() ? table.columns[table.column] : ""};
  std::erase(heading, "");
  return listing(fmt::format("{}", fmt::join(heading, ", ")), forms);
}

Texts tell_verdict(const Verdict& verdict) {
  Texts sentences{headline_of(verdict)};
  // A plain success must not keep a listener from the next question.
  if (verdict.is_right() && !verdict.slip) return sentences;
  if (verdict.slip) sentences.emplace_back("Mind the spelling.");
  sentences.push_back(with_stop(
      fmt::format("The answer for {} is: {}", subject_of(verdict.prompt, verdict.reading), verdict.answers.at(0))));
  if (const Texts others = other_answers(verdict); !others.empty())
    sentences.push_back(fmt::format("Also right: {}.", fmt::join(others, "; ")));
  if (!verdict.taken_for.empty()) sentences.push_back(with_stop("Your answer belongs to " + verdict.taken_for));
  if (verdict.table) append(sentences, read_out_column(*verdict.table));
  if (verdict.comes_back) sentences.emplace_back("It will come back.");
  return sentences;
}

// In a led game, what follows the viewer's answer.
Texts tell_wait(const State& state) {
  if (!state.led || !state.question || state.is_open()) return {};
  if (!state.led->revealed) return {answer_is_held};
  Texts sentences = state.last ? tell_verdict(*state.last) : Texts();
  sentences.emplace_back(teacher_goes_on);
  return sentences;
}

Texts say_time_left(const Room& room, const Texts& = {}) {
  const auto left = room.time_left(Clock::now());
  return {left ? fmt::format("Time left: {}.", spoken_time(*left)) : "There is no time limit."};
}

Texts say_own_figures(const Room& room, const Texts&) {
  if (!room.you) return {"You are watching."};
  const State state = read_state(room);
  return {fmt::format("You have {}, a streak of {}, and {} to go.", count_of(state.score, "point"), state.streak,
                      count_of(state.left, "question"))};
}

Texts say_leaders(const Room& room, const Texts& = {}) {
  constexpr size_t whole_name = 200;
  if (room.hides_standings()) return {standings_are_hidden};
  Texts sentences = listing("In the lead", leaders_of(room, read_state(room), whole_name));
  sentences.push_back(finished_sentence(room));
  return sentences;
}

Texts say_question(const Room& room, const Texts& = {}) {
  if (!room.still_playing()) return {"You are not playing now."};
  if (room.paused) return {question_is_hidden};
  const State state = read_state(room);
  return state.is_open() ? pose_question(room) : tell_wait(state);
}

bool is_streak_worth_telling(int64_t streak) {
  constexpr int64_t step = 5;
  return streak > 0 && streak % step == 0;
}

}  // namespace

Texts pose_question(const Room& room) {
  const State state = read_state(room);
  if (!room.still_playing() || !state.is_open()) return {};
  const Question& question = *state.question;
  Texts sentences{fmt::format("{}. {}", question_title(state), with_stop(question.ask)), question.prompt};
  if (!question.note.empty()) sentences.push_back(fmt::format("({})", question.note));
  for (size_t place = 0; place < question.choices.size(); ++place) {
    sentences.push_back(fmt::format("Choice {}: {}", place + 1, question.choices[place]));
  }
  return sentences;
}

Texts describe_position(const Room& room) {
  if (room.phase != Phase::playing) return {};
  if (!room.still_playing()) return say_leaders(room);
  Texts sentences = read_state(room).adjustments;
  if (room.time_left(Clock::now())) append(sentences, say_time_left(room));
  append(sentences, say_question(room));
  return sentences;
}

Texts narrate(const Room& before, const Room& after) {
  if (before.state == after.state || !after.still_playing() || after.paused) return {};
  const State old = read_state(before);
  const State state = read_state(after);
  Texts sentences;
  // The reply has told that an answer is held.
  if (state.led && (state.led->revealed || before.paused) && tell_wait(old) != tell_wait(state))
    sentences = tell_wait(state);
  if (state.streak > old.streak && is_streak_worth_telling(state.streak))
    sentences.push_back(fmt::format("That is {} in a row!", state.streak));
  if (const Texts question = pose_question(after); question != pose_question(before)) append(sentences, question);
  return sentences;
}

Answer answer_to(const Json&, const Reply& reply) {
  if (!reply.ok()) return {.sentence = reply.message};
  const auto verdict = read_as<Verdict>(reply.fields);
  if (verdict.result == "held") return {.sentence = "Your answer is in."};
  return {.sentence = fmt::format("{}", fmt::join(tell_verdict(verdict), "\n"))};
}

std::vector<GameCommand> commands() {
  return {{.usage = "question", .about = "reads out the question again", .report = say_question},
          {.usage = "skip",
           .about = "says that you do not know a typed answer, as a dash alone does",
           .action = [](const Room& room, const Texts&) { return action_for(room, line_for_not_knowing); }},
          {.usage = "score", .about = "says your score, your streak and what is left", .report = say_own_figures},
          {.usage = "time", .about = "says the time left", .report = say_time_left},
          {.usage = "players", .about = "says who is in the lead", .report = say_leaders},
          {.usage = "words",
           .about = "says what you knew and learnt, once you have finished",
           .phases = {Phase::playing, Phase::finished},
           .report = [](const Room& room, const Texts&) { return read_aloud(words_page(room)); }}};
}

}  // namespace ludus::client::verba
