// A pupil who errs picks any of the wrong choices, all of which are near misses.

#include <numeric>

#include "bench/weaknesses/lesson.hpp"
#include "server/games/verba/dealer.hpp"
#include "server/games/verba/quiz.hpp"

namespace ludus::bench {
namespace {

namespace verba = games::verba;

size_t draw_choice(Lesson& lesson, const verba::Question& question) {
  const verba::Texts& choices = question.choices.value();
  const auto right = static_cast<size_t>(std::ranges::find(choices, question.answers.front()) - choices.begin());
  if (!lesson.draw_error({&question.skill, 1})) return right;
  return (right + 1 + lesson.random().below(choices.size() - 1)) % choices.size();
}

}  // namespace

// A game takes every skill once before it takes any twice, so the longest has them all.
std::vector<std::string> skills_of_verba(const games::Options& options, const games::Library& library) {
  auto longest = options.as<verba::Options>();
  longest.questions = verba::most_questions;
  std::set<std::string> skills;
  for (const verba::Question& question : verba::deal_questions(longest, library, Random::seeded(0)).questions)
    skills.insert(question.skill);
  skills.erase("");  // some forms are no topic
  return {skills.begin(), skills.end()};
}

// With the option `seed`, the deal would ignore what the lesson has asked already.
void play_verba(Lesson& lesson) {
  verba::Dealt dealt = verba::deal_questions(lesson.options().as<verba::Options>(), lesson.library(),
                                             Random::seeded(lesson.random().next()));
  verba::QuestionOrder order(dealt.questions.size());
  std::iota(order.begin(), order.end(), 0);
  dealt.orders.assign(Lesson::pupils, order);
  lesson.start(games::Event::of(dealt));
  for (games::Seat seat = 0; seat < Lesson::pupils; ++seat) {
    for (verba::Queue queue(order); queue.size() > 0;) {
      const size_t choice = draw_choice(lesson, dealt.questions[queue.present()]);
      const games::Events events =
          lesson.act(seat, {{"type", "answer"}, {"question", queue.present()}, {"choice", choice}});
      queue.move_on(std::get<verba::Answered>(events.front().as<verba::Quiz::Event>()).comes_back);
    }
  }
}

}  // namespace ludus::bench
