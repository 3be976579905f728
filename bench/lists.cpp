// Measures a vocabulary's preview: reading its text, and making the report. Fails if the longest list takes a second.

#include <fmt/format.h>

#include <algorithm>

#include "bench/long_list.hpp"
#include "bench/timing.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::bench {
namespace {

constexpr size_t runs = 5;
constexpr double longest_preview_seconds = 1;

// Gives the median.
double measure(size_t rows, bool has_only_verbs) {
  words::List list{.source = {.text = list_of_rows(rows, has_only_verbs)}};
  std::vector<double> times(runs);
  std::ranges::generate(times, [&list] {
    return seconds_for([&list] {
      list.reading = words::vocabularies.read(list.source);
      return words::vocabularies.report_on(list).dump();
    });
  });
  std::ranges::sort(times);
  fmt::print("{:<12} {:>6} {:>6} {:>10.0f}\n", has_only_verbs ? "only verbs" : "mixed", rows, list.reading.words.size(),
             1000 * times[runs / 2]);
  return times[runs / 2];
}

int run() {
  fmt::print("{:<12} {:>6} {:>6} {:>10}\n", "list", "lines", "words", "median ms");
  const double tenth = measure(latin::max_vocabulary_rows / 10, false);
  const double whole = measure(latin::max_vocabulary_rows, false);
  const double verbs = measure(latin::max_vocabulary_rows, true);
  fmt::print("Ten times the lines take {:.1f} times as long.\n", whole / tenth);
  if (std::max(whole, verbs) < longest_preview_seconds) return 0;
  fmt::print("Missed: a preview must take under {} s.\n", longest_preview_seconds);
  return 1;
}

}  // namespace
}  // namespace ludus::bench

int main() { return ludus::bench::run(); }
