#include "bench/practice/replay_time.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "common/latin/built_in.hpp"
#include "common/random/random.hpp"
#include "server/games/progress.hpp"
#include "server/school/practice/agenda.hpp"
#include "server/school/practice/replay.hpp"
#include "server/store/lessons.hpp"
#include "server/store/migrate.hpp"

namespace ludus::bench {
namespace {

// Daily practice, and as much again in lessons and homework, on 240 days.
constexpr size_t attempts_in_a_year = 12'000;

// Every third attempt is a match of two tiles, which has more skills and forms than a question.
store::AttemptRow made_up_attempt(const school::Course& course, size_t number, Random& random) {
  std::vector<std::string> skills{course.skills()[random.below(course.skills().size())]};
  std::vector<games::Attempt::Form> forms;
  if (number % 3 == 0) {
    skills.clear();
    for (const char* column : {"3", "adj12"}) {
      const latin::Word& word = latin::built_in_words()[random.below(latin::built_in_words().size())];
      forms.push_back({word.headword(), latin::entry_of(word), "nom.sg.m", column});
      for (int reading = 0; reading < 2; ++reading)
        skills.push_back(fmt::format("noun:{}/{}", latin::usual_case_tags[random.below(5)], column));
    }
  }
  return {.pupil = "pupil",
          .game = "verba",
          .kind = random.below(5) == 0 ? "wrong" : "right",
          .skills = to_text(skills),
          .forms = to_text(forms),
          .fails = "[]",
          .at = WallTime(Millis(std::chrono::years(1)) * number / attempts_in_a_year),
          .assignment = 1};
}

template <class Work>
double median_cpu_ms_for(const Work& work) {
  std::array<double, 9> times{};
  for (double& time : times) {
    const std::clock_t start = std::clock();
    work();
    time = 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace

void time_replays() {
  const auto whole_course = [] { return school::Course({.syllabus = latin::Syllabus()}, games::Library::built_in()); };
  const school::Course course = whole_course();
  fmt::print("Listing a course of {} words and endings: {:.1f} ms of CPU\n", course.skills().size(),
             median_cpu_ms_for(whole_course));

  const auto folder = std::filesystem::temp_directory_path() / fmt::format("ludus-{}", Random::unpredictable().next());
  std::filesystem::create_directory(folder);
  store::Database database(folder / "bench.db", store::Database::Access::write);
  store::migrate(database, embedded::migrations());
  Random random = Random::seeded(1);
  size_t count = 0;
  for (const size_t years : {1U, 10U}) {
    database.transaction([&] {
      while (count < years * attempts_in_a_year)
        store::save_attempt(database, made_up_attempt(course, count++, random));
    });
    const WallTime now{std::chrono::years(years)};
    fmt::print("Replaying {} attempts: {:.1f} ms of CPU\n", count, median_cpu_ms_for([&] {
                 return school::Agenda(course, school::replayed_memory(database, "pupil", course), now);
               }));
  }
  std::filesystem::remove_all(folder);
}

}  // namespace ludus::bench
