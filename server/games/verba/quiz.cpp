#include "server/games/verba/quiz.hpp"

#include <numeric>

#include "server/games/verba/dealer.hpp"
#include "server/games/verba/explanation.hpp"
#include "server/games/verba/marking.hpp"

namespace ludus::games::verba {
namespace {

constexpr size_t misses_until_stuck = 4;

}  // namespace

Quiz::Quiz(const Dealt& dealt) : dealt_(std::make_shared<Dealt>(dealt)) {
  for (const QuestionOrder& order : dealt.orders) apply(Joined{order}, {});
  if (!dealt.led) return;
  QuestionOrder order(dealt.questions.size());
  std::iota(order.begin(), order.end(), 0);
  lead_ = Lead{Queue(order)};
}

void Quiz::read(const Json& sent, Answer& action) {
  const Fields fields = Fields::of_request(sent);
  action.question = static_cast<QuestionId>(fields.required_integer("question", 0, INT64_MAX));
  action.choice = fields.integer("choice", 0, INT64_MAX);
  const auto text = fields.text("text");
  if (!text) return;
  std::u32string letters = to_code_points(*text);
  if (letters.size() > longest_answer) {
    fields.refuse("text", "has more than {limit} characters", {{"limit", longest_answer}});
  }
  std::ranges::replace_if(letters, is_control, U' ');
  action.text = trim(to_utf8(letters));
}

Answered Quiz::mark(const Answer& action, const Occasion& occasion) const {
  const Queue& queue = queue_of(occasion.seat);
  const ShownQuestion shown = shown_question(*dealt_, queue.present(), queue.earlier_askings());
  const Question& question = dealt_->questions[shown.id];
  if (action.choice.has_value() != shown.choices.has_value() || action.text.has_value() == shown.choices.has_value()) {
    throw Refusal("bad_request", shown.choices ? "Answer this question with a \"choice\", and no \"text\"."
                                               : "Answer this question with a \"text\", and no \"choice\".");
  }
  if (action.choice && *action.choice >= shown.choices->size()) {
    throw Refusal("bad_request", "There are only {count} choices, and the first is 0.",
                  {{"count", shown.choices->size()}});
  }
  Answered answer;
  answer.given = action.choice ? shown.choices->at(*action.choice) : *action.text;
  static_cast<Mark&>(answer) =
      action.choice ? mark_choice(question, answer.given) : mark_typed(question, *dealt_, answer.given);
  answer.seat = occasion.seat;
  answer.question = shown.id;
  answer.first = !shown.again;
  answer.comes_back = !lead_ && !answer.right && queue.earlier_askings() < most_returns;
  answer.ms = (occasion.now - players_[occasion.seat].asked_at).count();
  return answer;
}

Quiz::Decision Quiz::decide(const Answer& action, const Occasion& occasion) const {
  if (action.question != queue_of(occasion.seat).present()) {
    throw Refusal("not_asked", "That is not the question that you are being asked.");
  }
  if (!awaits(occasion.seat)) {
    throw Refusal("not_asked", lead_->is_revealed() ? "The answer has been shown. Wait for the next question."
                                                    : "You have answered. Wait for the others.");
  }
  const Answered answer = mark(action, occasion);
  if (!lead_) {
    return {.events = {answer},
            .reply = json_text(verdict_on(*dealt_, answer)),
            .could_use_reply = others_yet_to_see(answer)};
  }
  Decision decision{.events = {answer}, .reply = R"({"result":"held"})"};
  const auto is_thinking = [](const Player& player) { return player.is_playing() && !player.has_answered; };
  if (std::ranges::count_if(players_, is_thinking) == 1) decision.events.emplace_back(reveal(&answer));
  return decision;
}

std::vector<Seat> Quiz::others_yet_to_see(const Answered& answer) const {
  std::vector<Seat> others;
  for (Seat other = 0; other < seats(); ++other) {
    const std::span<const Answered> theirs = players_[other].sheet.all();
    if (other != answer.seat && players_[other].is_playing() &&
        std::ranges::find(theirs, answer.question, &Answered::question) == theirs.end()) {
      others.push_back(other);
    }
  }
  return others;
}

std::vector<const Answered*> Quiz::answers_to_led_question() const {
  std::vector<const Answered*> answers;
  for (const Player& player : players_) {
    if (player.has_answered) answers.push_back(&player.sheet.all().back());
  }
  return answers;
}

// A led question comes back once, if most of the answers were wrong.
Revealed Quiz::reveal(const Answered* latest) const {
  std::vector<const Answered*> answers = answers_to_led_question();
  if (latest) answers.push_back(latest);
  const auto right = std::ranges::count(answers, true, &Answered::right);
  return {.comes_back = lead_->queue.earlier_askings() == 0 && 2 * right < std::ssize(answers)};
}

std::vector<Quiz::Event> Quiz::obey(const StepOn& step, GameTime /*now*/) const {
  if (!lead_ || is_over() || step.from != lead_->step) return {};
  return {lead_->is_revealed() ? Event(MovedOn()) : Event(reveal(nullptr))};
}

std::vector<Quiz::Event> Quiz::obey(const Ruling& ruling, GameTime /*now*/) const {
  Accepted accepted{.text = ruling.text};
  for (QuestionId id = 0; id < dealt_->questions.size(); ++id) {
    const Question& question = dealt_->questions[id];
    if (!is_about(ruling, question) || std::ranges::count(question.ruled, ruling.text) > 0) continue;
    const std::string key = key_of_answer(question, *dealt_, ruling.text);
    if (key.empty()) continue;
    accepted.questions.push_back(id);
    for (Seat seat = 0; seat < seats(); ++seat) {
      const std::span<const Answered> answers = players_[seat].sheet.all();
      for (size_t place = 0; place < answers.size(); ++place) {
        const Answered& answer = answers[place];
        if (answer.question != id || answer.right || key_of_answer(question, *dealt_, answer.given) != key) continue;
        accepted.mended.push_back({seat, place});
      }
    }
  }
  if (accepted.questions.empty()) return {};
  return {std::move(accepted)};
}

Deal Quiz::deal_to_latecomer(const games::Options& options, const Library& /*library*/,
                             const UsedWords& /*used*/) const {
  return {.event = games::Event::of<Event>(Joined{order_for(seats(), *dealt_, options.as<Options>())})};
}

void Quiz::apply(const Answered& answer, const Moment& moment) {
  Player& player = players_.at(answer.seat);
  player.sheet.hold(answer);
  if (lead_) {
    player.has_answered = true;
    if (answer.first) player.time += GameTime(answer.ms);
    return;
  }
  player.sheet.count_what_is_held();
  player.queue.move_on(answer.comes_back);
  player.asked_at = moment.at;
  if (player.queue.size() == 0) finish(answer.seat, Status::finished, moment);
}

void Quiz::apply(const Revealed& revealed, const Moment& moment) {
  ++lead_->step;
  lead_->comes_back = revealed.comes_back;
  for (Player& player : players_) {
    if (!player.is_playing()) continue;
    player.sheet.count_what_is_held();
    if (!player.has_answered && lead_->queue.earlier_askings() == 0) player.time += moment.at - player.asked_at;
  }
}

void Quiz::apply(const MovedOn& /*moved_on*/, const Moment& moment) {
  ++lead_->step;
  lead_->queue.move_on(lead_->comes_back);
  for (Seat seat = 0; seat < seats(); ++seat) {
    players_[seat].has_answered = false;
    players_[seat].asked_at = moment.at;
    if (lead_->queue.size() == 0 && players_[seat].is_playing()) finish(seat, Status::finished, moment);
  }
}

void Quiz::apply(const Accepted& accepted, const Moment& /*moment*/) {
  auto changed = std::make_shared<Dealt>(*dealt_);
  for (const QuestionId id : accepted.questions) changed->questions.at(id).ruled.push_back(accepted.text);
  dealt_ = std::move(changed);
  for (const auto& [seat, place] : accepted.mended) {
    players_.at(seat).sheet.mend(place);
    players_[seat].queue.drop_return_of(players_[seat].sheet.all()[place].question);
  }
}

void Quiz::apply(const Joined& joined, const Moment& moment) {
  players_.push_back({Sheet(dealt_->questions.size()), Queue(joined.order), moment.at});
}

void Quiz::apply(const Stop& stop, const Moment& moment) {
  finish(stop.seat, stop.outcome == Outcome::gave_up ? Status::quit : Status::ended, moment);
}

void Quiz::finish(Seat seat, Status status, const Moment& moment) {
  Player& player = players_.at(seat);
  player.status = status;
  player.sheet.count_what_is_held();
  if (!lead_) player.time = moment.played(seat);
}

bool Quiz::is_over() const { return std::ranges::none_of(players_, &Player::is_playing); }

bool Quiz::awaits(Seat seat) const {
  return players_[seat].is_playing() && (!lead_ || (!lead_->is_revealed() && !players_[seat].has_answered));
}

std::optional<Result> Quiz::result(Seat seat) const {
  const Player& player = players_[seat];
  if (player.is_playing()) return std::nullopt;
  Result ending{.score = score_of(seat), .play_time = player.time};
  if (player.status == Status::quit) ending.outcome = Outcome::gave_up;
  if (player.status == Status::ended) ending.outcome = Outcome::ended;
  return ending;
}

Progress Quiz::progress(Seat seat) const {
  const Sheet::Marks& marks = players_[seat].sheet.marks();
  return {.done = marks.mastered,
          .total = dealt_->questions.size(),
          .score = score_of(seat),
          .mistakes = marks.wrong,
          .is_stuck = marks.misses_in_a_row >= misses_until_stuck};
}

std::optional<Attempt> Quiz::attempt_in(const Answered& answer) const {
  if (!answer.first) return std::nullopt;
  const Question& question = dealt_->questions[answer.question];
  Attempt attempt{.seat = answer.seat, .kind = answer.right ? "right" : "wrong"};
  if (const std::string skill = answer.skill.value_or(question.skill); !skill.empty()) attempt.skills = {skill};
  if (const auto& form = question.form) attempt.forms = {{form->text, question.entry, form->tags, form->column}};
  attempt.answer = {.kind = std::string(enumerator_name(question.kind)),
                    .prompt = question.reading ? question.prompt + ", " + *question.reading : question.prompt,
                    .entry = question.entry,
                    .meaning = question.meaning,
                    .expected = question.answers.front(),
                    .given = answer.given,
                    .taken_for = answer.taken_for.value_or(""),
                    .key = answer.right ? "" : key_of_answer(question, *dealt_, answer.given),
                    .worth = points_for_a_question + dealt_->cost,
                    .ms = answer.ms};
  return attempt;
}

}  // namespace ludus::games::verba
