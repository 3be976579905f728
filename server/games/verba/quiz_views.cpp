#include <fmt/format.h>

#include "server/games/verba/explanation.hpp"
#include "server/games/verba/quiz.hpp"

namespace ludus::games::verba {
namespace {

constexpr size_t most_hardest = 5;

}  // namespace

// Whoever has not answered a led question is told its answer too.
std::optional<Verdict> Quiz::last_verdict(Seat seat) const {
  const Player& player = players_[seat];
  const std::span<const Answered> answers = player.sheet.all();
  if (!lead_) return answers.empty() ? std::nullopt : std::optional(verdict_on(*dealt_, answers.back()));
  if (!player.is_playing() || !lead_->is_revealed()) return std::nullopt;
  Answered answer = player.has_answered ? answers.back() : Answered();
  answer.question = lead_->queue.present();
  answer.comes_back = lead_->comes_back;
  return verdict_on(*dealt_, answer);
}

ShownPlayer Quiz::shown_player(Seat seat) const {
  const Sheet::Marks& marks = players_[seat].sheet.marks();
  return {players_[seat].status, score_of(seat), marks.mastered, marks.streak};
}

void Quiz::describe_standing(Seat seat, Changes& changes) const {
  changes.replace_standing(seat, fmt::format("/state/players/{}", seat), shown_player(seat));
}

// The room sends a new view to whoever has finished.
void Quiz::describe(const Answered& answer, Changes& changes) const {
  const Seat seat = answer.seat;
  if (lead_) return changes.replace_for(seat, "/state/led/given", answer.given);
  describe_standing(seat, changes);
  if (!players_[seat].is_playing()) return;
  const OwnView own = view({.seat = seat});
  changes.replace_for(seat, "/state/question", own.question);
  changes.replace_for(seat, "/state/last", own.last);
  changes.replace_for(seat, "/state/left", own.left);
  changes.replace_for(seat, "/state/streak", own.streak);
  changes.replace_for(seat, "/state/best_streak", own.best_streak);
  if (!answer.first) return;
  changes.replace_for(seat, "/state/score", own.score);
  changes.replace_for(seat, answer.right ? "/state/right" : "/state/wrong", answer.right ? own.right : own.wrong);
}

CommonView Quiz::common_view(const Viewer& viewer) const {
  CommonView common{dealt_->questions.size(), dealt_->cost, dealt_->adjustments};
  for (Seat seat = 0; seat < seats(); ++seat) {
    common.players.push_back(viewer.sees_standing_of(seat) ? shown_player(seat) : ShownPlayer{players_[seat].status});
  }
  return common;
}

OwnView Quiz::view(const Viewer& viewer) const {
  if (!viewer.seat) return {};
  const Seat seat = *viewer.seat;
  const Player& player = players_[seat];
  const Sheet::Marks& marks = player.sheet.marks();
  OwnView own{.right = marks.right,
              .wrong = marks.wrong,
              .score = score_of(seat),
              .streak = marks.streak,
              .best_streak = marks.best_streak};
  if (!viewer.is_paused || !player.is_playing()) own.last = last_verdict(seat);
  if (!player.is_playing()) {
    own.learnt = what_was_learnt(*dealt_, player.sheet);
    // Giving up must not tell the answer that the class is still thinking about.
    const bool has_secret = lead_ && player.has_answered && !lead_->is_revealed() && !is_over();
    if (has_secret && player.sheet.all().back().first) own.learnt->pop_back();
    return own;
  }
  const Queue& queue = queue_of(seat);
  own.left = queue.size();
  if (!viewer.is_paused) own.question = shown_question(*dealt_, queue.present(), queue.earlier_askings());
  if (!lead_) return own;
  own.led = {queue.present() + 1, lead_->is_revealed()};
  if (player.has_answered) own.led->given = player.sheet.all().back().given;
  return own;
}

Stage::Led Quiz::led_stage() const {
  const Queue& queue = lead_->queue;
  const std::vector<const Answered*> answers = answers_to_led_question();
  const auto counts = [](const Player& player) { return player.is_playing() || player.has_answered; };
  Stage::Led led{.step = lead_->step,
                 .number = queue.present() + 1,
                 .total = dealt_->questions.size(),
                 .is_last = queue.size() == 1 && !(lead_->is_revealed() && lead_->comes_back),
                 .question = shown_question(*dealt_, queue.present(), queue.earlier_askings()),
                 .answered = answers.size(),
                 .players = static_cast<size_t>(std::ranges::count_if(players_, counts))};
  if (lead_->is_revealed()) led.revealed = solution_of(dealt_->questions[queue.present()], led.question, answers);
  return led;
}

Stage Quiz::stage() const {
  Stage stage;
  for (const Player& player : players_) {
    stage.right += player.sheet.marks().right_at_any_try;
    stage.answered += player.sheet.counted().size();
    stage.best_streak = std::max(stage.best_streak, player.sheet.marks().best_streak);
  }
  if (!is_over()) {
    if (lead_) stage.led = led_stage();
    return stage;
  }
  stage.hardest = first_tries();
  std::erase_if(stage.hardest, [](const FirstTries& tries) { return tries.wrong == 0; });
  std::ranges::stable_sort(stage.hardest, std::greater(), &FirstTries::wrong);
  stage.hardest.resize(std::min(stage.hardest.size(), most_hardest));
  return stage;
}

std::vector<FirstTries> Quiz::first_tries() const {
  std::vector<FirstTries> all;
  all.reserve(dealt_->questions.size());
  for (const Question& question : dealt_->questions) all.push_back({summary_of(question)});
  for (const Player& player : players_) {
    for (const Answered& answer : player.sheet.counted()) {
      if (answer.first) ++(answer.right ? all[answer.question].right : all[answer.question].wrong);
    }
  }
  return all;
}

// A player reads only of themselves: what the others typed may be anything, and nobody is shown who was last.
std::string Quiz::transcript(std::span<const std::string> names, const Viewer& reader) const {
  std::string text = "Verba\n";
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (names[seat].empty() || reader.seat.value_or(seat) != seat) continue;
    const Player& player = players_[seat];
    text += fmt::format("\n{}: {} points, {} of {} right at the first try, in {}\n", names[seat], score_of(seat),
                        player.sheet.marks().right, dealt_->questions.size(), clock_time(player.time));
    if (reader.seat == seat) text += mistakes_in_words(*dealt_, player.sheet);
  }
  return text;
}

}  // namespace ludus::games::verba
