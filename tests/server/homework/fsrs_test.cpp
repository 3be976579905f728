// Our FSRS beside the ts-fsrs package.

#include "server/school/practice/fsrs.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <map>

#include "common/random/random.hpp"
#include "protocol/json.hpp"
#include "server/school/practice/memory.hpp"
#include "tests/support/process.hpp"
#include "tests/support/public_data.hpp"

namespace ludus::test {
namespace {

using namespace std::chrono_literals;
namespace fsrs = school::fsrs;

// The package rounds each state to eight decimals, and a small stability passes that error on as it grows.
constexpr double fsrs_tolerance = 1e-5;

// Each review is [milliseconds, grade]. More than half of the gaps are shorter than a day, and some are nothing.
Json seeded_histories(const std::vector<fsrs::Grade>& grades) {
  constexpr auto longest_gaps = std::to_array<Millis>({1ms, 1min, 1h, 24h, 7 * 24h, 60 * 24h, 800 * 24h});
  Random random = Random::seeded(grades.size());
  Json histories = Json::array();
  while (histories.size() < 300) {
    Json history = Json::array();
    size_t time = 1'800'000'000'000;
    for (size_t left = 1 + random.below(60); left > 0; --left) {
      time += random.below(static_cast<size_t>(longest_gaps.at(random.below(longest_gaps.size())).count()));
      history.push_back({time, static_cast<int>(grades[random.below(grades.size())])});
    }
    histories.push_back(std::move(history));
  }
  return histories;
}

Json replayed_by_package(const Json& histories) {
  const char* path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): there is one thread
  const Finished node = run({{"/usr/bin/env", "node", fsrs_reference()}, {std::string("PATH=") + (path ? path : "")}},
                            to_text(histories));
  if (node.status != 0) throw std::runtime_error("ts-fsrs did not run: " + node.errors);
  return Json::parse(node.output);
}

TEST(Fsrs, AgreesWithThePackageOnSeededHistories) {
  using enum fsrs::Grade;
  const Json histories = seeded_histories({again, hard, good, good, easy});
  const Json theirs = replayed_by_package(histories);
  std::map<std::string, double> largest;
  size_t reviews = 0;
  for (size_t history = 0; history < histories.size(); ++history) {
    fsrs::State state;
    int64_t last = 0;
    for (size_t place = 0; place < histories[history].size(); ++place, ++reviews) {
      const Json& review = histories[history][place];
      const auto grade = static_cast<fsrs::Grade>(review[1].get<int>());
      const double gap = static_cast<double>(review[0].get<int64_t>() - std::exchange(last, review[0])) / 86'400'000;
      const double recall = place == 0 ? 0 : fsrs::retrievability(state, gap);
      state = place == 0 ? fsrs::after_first_review(grade) : fsrs::after_review(state, gap, grade);
      for (const auto& [name, ours] :
           {std::pair("recall", recall), std::pair("stability", state.stability),
            std::pair("fast_stability", state.fast_stability), std::pair("difficulty", state.difficulty)}) {
        const double expected = theirs.at(history).at(place).at(name);
        const double difference = std::abs(ours - expected) / std::max(1.0, expected);
        ASSERT_LT(difference, fsrs_tolerance) << name << " at review " << place << " of " << histories[history];
        largest[name] = std::max(largest[name], difference);
      }
    }
  }
  std::cout << "The largest differences in " << reviews << " reviews: " << Json(largest) << '\n';
}

TEST(Fsrs, APupilsAnswersAreTheGradesGoodAndAgain) {
  using enum fsrs::Grade;
  const Json histories = seeded_histories({again, good, good});
  const Json theirs = replayed_by_package(histories);
  const std::vector<std::string> skills{"meaning:rēx"};
  for (size_t history = 0; history < histories.size(); ++history) {
    school::Memory memory;
    memory.note_meeting(skills[0]);
    for (size_t place = 0; place < histories[history].size(); ++place) {
      const Json& review = histories[history][place];
      const WallTime at{Millis(review[0].get<int64_t>())};
      ASSERT_NEAR(memory.find(skills[0])->recall_at(at), theirs.at(history).at(place).at("recall").get<double>(),
                  fsrs_tolerance);
      memory.note_attempt(review[1] == static_cast<int>(good) ? "right" : "wrong", skills, at);
    }
  }
}

}  // namespace
}  // namespace ludus::test
