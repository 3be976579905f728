#include "bench/practice/term.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "common/random/draw.hpp"
#include "server/games/verba/quiz.hpp"

namespace ludus::bench {
namespace {

namespace verba = games::verba;

constexpr size_t days_in_a_week = 7;
constexpr size_t days_of_practice = 5;
constexpr double days_for_an_answer = 10.0 / 86'400;
constexpr double chance_of_a_slip = 0.03;

double uniform(Random& random) {
  constexpr size_t steps = size_t{1} << 30U;
  return (static_cast<double>(random.below(steps)) + 0.5) / steps;
}

double normal(Random& random) {
  const double radius = std::sqrt(-2 * std::log(uniform(random)));
  return radius * std::cos(2 * std::numbers::pi * uniform(random));
}

}  // namespace

Term::Term(std::span<const school::Course> weeks, EngramMaker make_engram, uint64_t seed)
    : weeks_(weeks),
      make_engram_(make_engram),
      nature_(Random::seeded(2 * seed)),
      luck_(Random::seeded(2 * seed + 1)),
      talent_(normal(nature_) / 2) {}

AnswersByDay Term::practise_as_scheduled() {
  AnswersByDay answers(weeks_.size() * days_in_a_week);
  for (size_t day = 0; day < answers.size(); ++day) {
    const school::Course& course = begin_day(day);
    if (luck_.below(days_in_a_week) >= days_of_practice) continue;
    answers[day] = play(school::Agenda(course, memory_, now()).next_practice(), SIZE_MAX);
  }
  return answers;
}

void Term::practise_by(Method method, const AnswersByDay& answers) {
  for (size_t day = 0; day < answers.size(); ++day) {
    std::vector<std::string> skills = begin_day(day).skills();
    for (size_t left = answers[day]; left > 0; left -= play(skills, left)) {
      shuffle(skills, luck_);
      if (method != Method::longest_ago) continue;
      std::ranges::stable_sort(skills, {}, [this](const std::string& skill) { return items_.at(skill).asked; });
    }
  }
}

double Term::recall_after(double days) const {
  double sum = 0;
  for (const auto& [skill, item] : items_) sum += item.engram->recall_at(time_ + days);
  return sum / static_cast<double>(items_.size());
}

// The lesson is at ten, and practice at five.
const school::Course& Term::begin_day(size_t day) {
  const school::Course& course = weeks_[day / days_in_a_week];
  for (const std::string& skill : course.skills()) {
    Item& item = items_[skill];
    if (item.engram) continue;
    item.engram = make_engram_(talent_ + normal(nature_));
    item.engram->study(static_cast<double>(day) + 10.0 / 24, false);
  }
  time_ = static_cast<double>(day) + 17.0 / 24;
  return course;
}

// As in Verba, a wrong answer comes back, and only the first try is recorded. It gives the number of answers.
size_t Term::play(const std::vector<std::string>& skills, size_t most_answers) {
  verba::QuestionOrder order(skills.size());
  std::iota(order.begin(), order.end(), 0);
  size_t answers = 0;
  for (verba::Queue queue(order); queue.size() > 0 && answers < most_answers; ++answers) {
    const std::string& skill = skills[queue.present()];
    Item& item = items_.at(skill);
    item.asked = time_ += days_for_an_answer;
    const bool is_recalled = uniform(luck_) < item.engram->recall_at(time_);
    const bool is_right = is_recalled ? uniform(luck_) > chance_of_a_slip : luck_.below(verba::most_choices) == 0;
    item.engram->study(time_, is_recalled);
    if (queue.earlier_askings() == 0) memory_.note_attempt(is_right ? "right" : "wrong", {&skill, 1}, now());
    queue.move_on(!is_right && queue.earlier_askings() < verba::Quiz::most_returns);
  }
  return answers;
}

WallTime Term::now() const {
  return WallTime(std::chrono::round<Millis>(std::chrono::duration<double, std::chrono::days::period>(time_)));
}

}  // namespace ludus::bench
