// The classic commands that need no server.

#include <fmt/format.h>

#include <unordered_set>

#include "client-cli/games/bog/state.hpp"
#include "client-cli/session/diagnostics.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "client-cli/subcommands/word_files.hpp"
#include "common/text/ascii.hpp"
#include "common/words/cubes.hpp"
#include "common/words/dictionary_index.hpp"
#include "common/words/path.hpp"

namespace ludus::client {

void run_bog_batch(const CommandLine& command_line) {
  if (command_line.diagnostics) enable_diagnostics(stderr);
  const Json& options = command_line.bog_options.value();
  const Grid grid(options.at("board").get<std::string>());
  const size_t min_length = options.value("min_length", shortest_word);
  const PathRules rules = bog::read_rules(options);
  diagnose("Options: " + to_text(options));

  const DictionaryFile list(command_line.dictionary.empty() ? read_text("-", command_line.reading.encoding)
                                                            : read_own_dictionary(command_line, grid.letters()));
  diagnose(fmt::format("Read {}.", count_of(std::ssize(list.words()), "word")));

  std::unordered_set<std::string_view> printed;
  int64_t points = 0;
  for (const std::string_view word : list.words()) {
    if (word.size() < min_length || printed.contains(word) || !find_path(grid, word, rules)) continue;
    printed.insert(word);
    points += points_for(word.size());
    fmt::print("{}\n", word);
  }

  // A list that could not be used would otherwise look like one with no word on the board.
  size_t dropped_lines = 0;
  for (const auto& [reason, dropped] : list.dropped()) dropped_lines += dropped.count;
  const bool warns = printed.empty() && dropped_lines > list.words().size() && !command_line.diagnostics;
  for (const auto& [reason, dropped] : list.dropped()) {
    const std::string sentence = dropped_sentence(reason, dropped);
    warns ? fmt::print(stderr, "{}: {}\n", command_line.program, sentence) : diagnose(sentence);
  }
  diagnose(fmt::format("Found {}, worth {}.", count_of(std::ssize(printed), "word"), count_of(points, "point")));
}

void run_mkdict(const CommandLine& command_line) {
  const MadeDictionary made =
      make_dictionary(read_text(command_line.file, command_line.reading.encoding), command_line.bare_q);
  fmt::print("{}", made.text);
  for (const auto& [reason, dropped] : made.dropped) fmt::print(stderr, "{}\n", dropped_sentence(reason, dropped));
  fmt::print(stderr, "Kept {}.\n", count_of(static_cast<int64_t>(made.words), "word"));
}

void run_mkindex(const CommandLine& command_line) {
  const IndexedText dictionary = read_as_dictionary(command_line.file, command_line.reading.encoding);
  fmt::print("{}", make_index(dictionary.text));
  if (!dictionary.is_the_file) {
    fmt::print(stderr,
               "This list is not in a dictionary's form, so the offsets are those in what mkdict makes of it.\n");
  }
}

}  // namespace ludus::client
