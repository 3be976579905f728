#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "client-cli/commands/subcommands.hpp"
#include "client-cli/commands/word_files.hpp"
#include "common/latin/entry.hpp"
#include "common/latin/lexicon.hpp"
#include "common/latin/list.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"
#include "common/text/decode.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

// Returns whether the entry gave all its forms.
bool print_forms(std::string_view line, bool names_entry) {
  const latin::ReadEntry entry = latin::read_entry(line);
  std::string shown(line);
  std::ranges::replace(shown, '\t', ' ');
  shown = printable(shown);
  if (entry.word) {
    for (const auto& [tags, forms] : latin::paradigm_of(*entry.word)) {
      fmt::print("{}{}\t{}\n", names_entry ? shown + "\t" : "", tags, fmt::join(forms, "|"));
    }
  }
  const std::string problem = entry.is_other_part ? "That is not a noun, adjective or verb." : entry.problem;
  if (!problem.empty()) fmt::print(stderr, "ludus: {}: {}\n", shown, problem);
  return problem.empty();
}

int run_forms(const std::string& typed) {
  if (typed != "-") return print_forms(typed, false) ? 0 : 1;
  const std::string text = decode_text(read_input("-"));
  int status = 0;
  for (const std::string_view line : split(text, '\n')) {
    if (!trim(line).empty() && !line.starts_with('#') && !print_forms(line, true)) status = 1;
  }
  return status;
}

int run_parse(const std::string& typed, const std::string& list_file) {
  const latin::Lexicon own(list_file.empty() ? std::vector<latin::Word>()
                                             : latin::read_list(decode_text(read_input(list_file))).words);
  const std::string form = latin::standard_spelling(trim(typed));
  std::set<std::string> printed;
  for (const latin::Lexicon* lexicon : {&own, &latin::Lexicon::built_in()}) {
    const bool compares_lengths = latin::has_macron(form) && lexicon->shows_lengths();
    for (const latin::Reading* reading :
         lexicon->readings_of(compares_lengths ? form : latin::without_macrons(form), compares_lengths)) {
      const latin::Word& word = *reading->word;
      const std::string line = fmt::format("{}\t{}\t{}", word.spelt(reading->text),
                                           latin::cell_tags(word.part, reading->slot), latin::entry_of(word));
      if (printed.insert(line).second) fmt::print("{}\t{}\n", line, word.meaning);
    }
  }
  if (printed.empty())
    throw std::runtime_error(fmt::format("No word in the vocabulary has the form \"{}\".", excerpt(typed)));
  return 0;
}

int run_check(const std::string& file) {
  const latin::EntryList list = latin::read_list(decode_text(read_input(file)));
  std::multimap<size_t, std::string> lines;
  for (const latin::Word& word : list.words) {
    lines.emplace(list.lines.at(lines.size()),
                  fmt::format("{}: {}{}{}", latin::name_of(word.part), latin::marked_entry_of(word),
                              word.meaning.empty() ? "" : ": ", word.meaning));
  }
  for (const auto& [line, text, reason] : list.skipped)
    lines.emplace(line, fmt::format("skipped: \"{}\". {}", text, reason));
  for (const auto& [line, text] : lines) fmt::print("line {}: {}\n", line, text);
  for (const std::string& note : list.notes) fmt::print("{}\n", note);

  const auto count = [&list](latin::Part part) {
    return count_of(std::ranges::count(list.words, part, &latin::Word::part), latin::name_of(part));
  };
  fmt::print("Read {}, {} and {}. {} to mend.\n", count(latin::Part::noun), count(latin::Part::adjective),
             count(latin::Part::verb), count_of(std::ssize(list.problems), "line"));
  std::fflush(stdout);
  for (const auto& [line, text, reason] : list.problems)
    fmt::print(stderr, "line {}: \"{}\". {}\n", line, text, reason);
  if (list.words.empty())
    throw std::runtime_error(
        "The list has no entry that can be read. Give one a line, such as \"puella, puellae, f.\"");
  return list.problems.empty() ? 0 : 1;
}

}  // namespace

int run_latin(const CommandLine& command_line) {
  const std::string typed = fmt::format("{}", fmt::join(command_line.words, " "));
  if (command_line.action == "forms") return run_forms(typed);
  return command_line.action == "parse" ? run_parse(typed, command_line.vocabulary) : run_check(command_line.file);
}

}  // namespace ludus::client
