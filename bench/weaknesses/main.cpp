// Measures how often a report finds the weaknesses that were planted in a simulated class. Fails if a game misses its
// target. The one argument, if there is one, is the number of lessons to simulate of each kind.

#include <fmt/format.h>

#include "bench/weaknesses/lesson.hpp"
#include "common/latin/built_in.hpp"
#include "common/random/draw.hpp"
#include "common/text/ascii.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/vocabulary.hpp"

namespace ludus::bench {
namespace {

constexpr size_t usual_runs = 300;
constexpr size_t words_of_the_chapter = 30;

struct Trial {
  const char* label;
  const char* game;
  const char* options;
  std::vector<std::string> (*skills_of)(const games::Options&, const games::Library&);
  void (*play)(Lesson&);
  size_t target_percent;  // of lessons in which the report puts all the weaknesses first
};

// Verba's targets are promises. The others' are floors, well below what is measured, which notice a step back.
constexpr auto trials = std::to_array<Trial>({
    {"Verba, words", "verba", R"({"vocabulary": "Chapter"})", skills_of_verba, play_verba, 90},
    {"Verba, forms", "verba", R"({"kinds": ["parse", "form"]})", skills_of_verba, play_verba, 90},
    {"Verba, both", "verba", R"({"vocabulary": "Chapter", "kinds": ["meaning", "latin", "parse", "form"]})",
     skills_of_verba, play_verba, 0},
    {"Dracones", "dracones", "{}", skills_of_dracones, play_dracones, 30},
    {"Parimpar, level 3", "parimpar", R"({"level": 3})", skills_of_parimpar, play_parimpar, 70},
});

games::Library library_with_a_chapter() {
  std::vector<latin::Word> words = latin::built_in_words();
  Random random = Random::seeded(0);
  shuffle(words, random);
  words.resize(words_of_the_chapter);
  return games::Library::built_in().with_vocabulary(
      std::make_shared<games::Vocabulary>("Chapter", std::move(words), games::Chapters()));
}

// Whether it meets its target.
bool measure(const Trial& trial, const games::Library& library, size_t runs) {
  const games::GameType& type = games::game_named(trial.game);
  const games::Options options = type.checked(type.read(Json::parse(trial.options)), library);
  const std::vector<std::string> skills = trial.skills_of(options, library);
  size_t all_met = 0;
  size_t all_found = 0;
  size_t found = 0;
  for (size_t seed = 1; seed <= runs; ++seed) {
    Lesson lesson(type, options, library, skills, seed);
    for (size_t game = 0; game < Lesson::games_played; ++game) trial.play(lesson);
    const size_t found_now = lesson.weaknesses_found();
    found += found_now;
    if (found_now == Lesson::weaknesses) ++all_found;
    if (lesson.has_met_every_weakness()) ++all_met;
  }
  const auto mean = [runs](size_t total) { return static_cast<double>(total) / static_cast<double>(runs); };
  fmt::print("{:<18} {:>6} {:>12.1f}% {:>9.1f}% {:>11.2f}\n", trial.label, skills.size(), 100 * mean(all_met),
             100 * mean(all_found), mean(found));
  if (100 * all_found >= trial.target_percent * runs) return true;
  fmt::print("Missed: all three must come first in {}% of the lessons.\n", trial.target_percent);
  return false;
}

int run(size_t runs) {
  const games::Library library = library_with_a_chapter();
  fmt::print("{:<18} {:>6} {:>13} {:>10} {:>11}\n", fmt::format("{} lessons of", runs), "skills", "all came up",
             "all first", "mean found");
  bool has_missed = false;
  for (const Trial& trial : trials) {
    // A short run is a test, and has no use for a figure without a target.
    if (trial.target_percent == 0 && runs < usual_runs) continue;
    if (!measure(trial, library, runs)) has_missed = true;
  }
  return has_missed ? 1 : 0;
}

}  // namespace
}  // namespace ludus::bench

int main(int count, char** arguments) {
  const std::optional<int64_t> runs =
      count == 2 ? ludus::parse_integer(std::span(arguments, 2)[1]) : ludus::bench::usual_runs;
  if (count <= 2 && runs > 0) return ludus::bench::run(static_cast<size_t>(runs.value()));
  fmt::print(stderr, "The only argument is the number of lessons, which must be 1 or more.\n");
  return 2;
}
