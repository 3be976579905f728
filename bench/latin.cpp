// Measures how long a deal of Dracones, Parimpar, Verba or Latin Target Word takes: from checking the options to a game
// that can be played. Fails if the slowest misses the target.

#include <fmt/format.h>

#include <algorithm>

#include "bench/long_list.hpp"
#include "bench/timing.hpp"
#include "common/latin/lexicon.hpp"
#include "server/games/catalogue.hpp"
#include "server/games/tiles/dracones/layout.hpp"
#include "server/games/tiles/parimpar/level.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::bench {
namespace {

constexpr size_t deals = 1000;
constexpr double longest_deal_ms = 10;

// With every built-in word, these take the most forms to choose from, and the most searching.
constexpr auto syllabuses = std::to_array<std::pair<std::string_view, const char*>>({
    {"all Latin", R"({"cases": ["nom", "gen", "dat", "acc", "abl", "voc", "loc"], "voices": ["act", "pass"],
                      "tenses": ["pres", "impf", "fut", "perf", "plup", "futp"], "degrees": ["comp", "superl"],
                      "moods": ["ind", "subj", "imp", "inf", "ptc", "ger", "gdv", "sup"],
                      "pronouns": true, "deponents": true})"},
    {"three cases", R"({"cases": ["nom", "gen", "acc"], "moods": ["ind", "ptc"], "tenses": ["pres", "perf"]})"},
    {"week three", R"({"cases": ["nom", "acc"], "numbers": ["sg"], "declensions": [1, 2]})"},
});

// Gives the slowest.
double measure(const games::GameType& type, const Json& options, const std::string& label,
               const games::Library& library = games::Library::built_in()) {
  std::vector<double> times(deals);
  std::ranges::generate(times, [&] {
    return 1000 * seconds_for([&] {
             const games::Options checked = type.checked(type.read(options), library);
             type.start(type.deal(checked, 1, library, {}, type.preparation(checked, library)()).event);
           });
  });
  std::ranges::sort(times);
  fmt::print("{:<28} {:>9.2f} {:>10.2f}\n", label, times[deals / 2], times.back());
  return times.back();
}

// Gives the slowest of the built-in words. Each deal from a list also reads all its meanings, and is held to no target.
double measure_verba() {
  words::List list{.name = "Long", .source = {.text = list_of_rows(latin::max_vocabulary_rows, false)}};
  list.reading = words::vocabularies.read(list.source);
  const games::Library library = words::vocabularies.ready_to_play(list)(games::Library::built_in());
  const games::GameType& verba = games::game_named("verba");
  fmt::print("Verba's first deal, which reads the built-in meanings: {:.0f} ms\n",
             1000 * seconds_for(verba.preparation(verba.read(Json::object()), library)));
  double slowest = 0;
  for (const char* answering : {"choose", "type"}) {
    Json options = {{"kinds", {"meaning", "latin", "parse", "form"}}, {"answering", answering}};
    slowest = std::max(slowest, measure(verba, options, fmt::format("Verba, {}", answering)));
    options["vocabulary"] = list.name;
    measure(verba, options, fmt::format("Verba, {}, longest list", answering), library);
  }
  return slowest;
}

int run() {
  games::Library::built_in();
  fmt::print("Inflecting the built-in vocabulary, once: {:.0f} ms\n\n", 1000 * seconds_for(latin::Lexicon::built_in));
  fmt::print("{:<28} {:>9} {:>10}\n", fmt::format("{} deals of", deals), "median ms", "slowest ms");
  double slowest = 0;
  for (const std::string_view layout : games::dracones::layout_names) {
    slowest = std::max(
        slowest, measure(games::game_named("dracones"), {{"layout", layout}}, fmt::format("Dracones, {}", layout)));
  }
  for (size_t level = 1; level <= games::parimpar::built_in_levels().size(); ++level) {
    slowest = std::max(
        slowest, measure(games::game_named("parimpar"), {{"level", level}}, fmt::format("Parimpar, level {}", level)));
  }
  for (const auto& [name, grammar] : syllabuses) {
    for (const char* id : {"dracones", "parimpar"}) {
      const games::GameType& type = games::game_named(id);
      slowest = std::max(slowest, measure(type, {{"syllabus", Json::parse(grammar)}},
                                          fmt::format("{}, {}", type.description().title, name)));
    }
  }
  slowest = std::max(slowest, measure_verba());
  // The longest words have the most forms.
  Json hunt = {{"language", "latin"}, {"length", games::longest_target}};
  slowest = std::max(slowest, measure(games::game_named("target-word"), hunt, "Target Word, Latin"));
  hunt["syllabus"] = Json::parse(syllabuses.front().second);
  slowest = std::max(slowest, measure(games::game_named("target-word"), hunt, "Target Word, all Latin"));
  if (slowest < longest_deal_ms) return 0;
  fmt::print("Missed: a deal must take under {} ms.\n", longest_deal_ms);
  return 1;
}

}  // namespace
}  // namespace ludus::bench

int main() { return ludus::bench::run(); }
