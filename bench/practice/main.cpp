// Compares scheduled practice with other ways to spend as many answers, and times the replay of a pupil's attempts.

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "bench/practice/replay_time.hpp"
#include "bench/practice/term.hpp"

namespace ludus::bench {
namespace {

constexpr size_t weeks_in_a_term = 12;
constexpr size_t pupils = 200;

std::vector<school::Course> weekly_courses(size_t weeks_for_a_chapter) {
  std::vector<school::Course> weeks;
  games::LatinOptions taught{.syllabus = latin::Syllabus()};
  for (size_t week = 0; week < weeks_in_a_term; ++week) {
    if (week % weeks_for_a_chapter == 0) taught.chapters.push_back(std::to_string(taught.chapters.size() + 1));
    weeks.emplace_back(taught, games::Library::built_in());
  }
  return weeks;
}

double mean_of(const std::vector<double>& values) { return std::reduce(values.begin(), values.end()) / pupils; }

// The scheduled pupils' lead over their twins, with its 95% interval.
std::string lead_of(std::vector<double> scheduled, const std::vector<double>& other) {
  std::ranges::transform(scheduled, other, scheduled.begin(), std::minus());
  const double lead = mean_of(scheduled);
  double squares = 0;
  for (const double one : scheduled) squares += (one - lead) * (one - lead);
  return fmt::format("{:+.1f} ± {:.1f}", lead, 1.96 * std::sqrt(squares / (pupils - 1) / pupils));
}

void compare_methods(const char* model, EngramMaker make_engram, std::span<const school::Course> weeks) {
  struct Percents {
    std::vector<double> scheduled;
    std::vector<double> random;
    std::vector<double> longest_ago;
  };
  std::map<int, Percents> by_delay{{1, {}}, {30, {}}};
  size_t all_answers = 0;
  for (size_t pupil = 0; pupil < pupils; ++pupil) {
    Term scheduled(weeks, make_engram, pupil);
    Term random(weeks, make_engram, pupil);
    Term longest_ago(weeks, make_engram, pupil);
    const AnswersByDay answers = scheduled.practise_as_scheduled();
    random.practise_by(Method::random, answers);
    longest_ago.practise_by(Method::longest_ago, answers);
    all_answers += std::reduce(answers.begin(), answers.end());
    for (auto& [days, percents] : by_delay) {
      percents.scheduled.push_back(100 * scheduled.recall_after(days));
      percents.random.push_back(100 * random.recall_after(days));
      percents.longest_ago.push_back(100 * longest_ago.recall_after(days));
    }
  }
  fmt::print("{}, {} words and endings, {} answers a pupil\n", model, weeks.back().skills().size(),
             all_answers / pupils);
  for (const auto& [days, recalled] : by_delay) {
    fmt::print("  after {:2} days: scheduled {:.1f}%, random {:.1f}% (lead {}), longest ago {:.1f}% (lead {})\n", days,
               mean_of(recalled.scheduled), mean_of(recalled.random), lead_of(recalled.scheduled, recalled.random),
               mean_of(recalled.longest_ago), lead_of(recalled.scheduled, recalled.longest_ago));
  }
}

}  // namespace
}  // namespace ludus::bench

int main() {
  using namespace ludus::bench;
  for (const size_t weeks_for_a_chapter : {2U, 1U}) {
    const auto weeks = weekly_courses(weeks_for_a_chapter);
    compare_methods("Activation", activation_engram, weeks);
    compare_methods("Half-life", half_life_engram, weeks);
  }
  time_replays();
}
