// Prints how many probes the computer opponents of Target Word need, beside a greedy solver on the same lists.
// Fails if the strongest needs more than that solver.

#include <fmt/format.h>

#include <filesystem>
#include <functional>

#include "bench/probe_counts.hpp"
#include "common/files/files.hpp"
#include "common/text/ascii.hpp"

namespace ludus::bench {
namespace {

using games::Library;

constexpr size_t sampled_games = 300;

WordList scowl_words(size_t length, int64_t largest_size, const std::function<bool(std::string_view)>& is_wanted) {
  std::string text;
  for (const auto& entry : std::filesystem::directory_iterator(LUDUS_SCOWL_DIR)) {
    const std::string list = entry.path().stem();
    const auto size = parse_integer(entry.path().extension().string().substr(1));
    if (list.ends_with("-words") && size <= largest_size && is_wanted(list)) text += read_file(entry.path()).value();
  }
  std::vector<std::string_view> words = split(text, '\n');
  std::erase_if(words, [length](std::string_view word) { return word.size() != length || !is_lower_letters(word); });
  return WordList(words);
}

bool compare(std::string_view lists, const WordList& targets, const WordList& dictionary) {
  // As in play, our solver does without the impolite words. The peer may use them.
  Candidates allowed = dictionary.words();
  std::erase_if(allowed, [](std::string_view word) { return !Library::polite_words(word.size()).contains(word); });
  const ProbeCounts greedy = count_probes(greedy_probe, targets, dictionary);
  const ProbeCounts hard = count_probes(games::target_word::best_probe, targets, WordList(allowed));
  fmt::print("{:<9} {:>6} {:>8} {:>7} {:>7.2f} ({:>2}) {:>7.2f} ({:>2}) {:>6.3f}\n", lists, targets[0].size(),
             targets.size(), dictionary.size(), greedy.mean(), greedy.worst, hard.mean(), hard.worst,
             hard.mean() / greedy.mean());
  std::fflush(stdout);
  return hard.total <= greedy.total;
}

bool compare_with_greedy() {
  const auto is_common = [](std::string_view list) { return list == "english-words" || list == "american-words"; };
  const auto is_standard = [](std::string_view list) {
    return !list.ends_with("2-words") && !list.ends_with("3-words") && !list.starts_with("canadian_variant");
  };
  fmt::print("Mean (worst) probes over every target\n");
  fmt::print("lists     length  targets  probes       greedy         hard  ratio\n");
  bool is_never_worse = true;
  for (size_t length = games::shortest_target; length <= games::longest_target; ++length) {
    is_never_worse &= compare("built-in", Library::built_in().targets(length), Library::dictionary(length));
    is_never_worse &= compare("SCOWL", scowl_words(length, 35, is_common), scowl_words(length, 70, is_standard));
  }
  return is_never_worse;
}

void measure_weaker_strengths() {
  fmt::print("\nMean probes over {} built-in targets\nlength  medium    easy\n", sampled_games);
  for (size_t length = games::shortest_target; length <= games::longest_target; ++length) {
    fmt::print("{:>6} {:>7.1f} {:>7.1f}\n", length, count_probes(games::Strength::medium, length, sampled_games).mean(),
               count_probes(games::Strength::easy, length, sampled_games).mean());
  }
}

}  // namespace
}  // namespace ludus::bench

int main() {
  const bool is_never_worse = ludus::bench::compare_with_greedy();
  ludus::bench::measure_weaker_strengths();
  return is_never_worse ? EXIT_SUCCESS : EXIT_FAILURE;
}
