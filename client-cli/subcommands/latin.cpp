#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "client-cli/subcommands/latin_parse.hpp"
#include "client-cli/subcommands/print_json.hpp"
#include "client-cli/subcommands/subcommands.hpp"
#include "client-cli/subcommands/word_files.hpp"
#include "client-cli/text/list_text.hpp"
#include "common/latin/entry.hpp"
#include "common/latin/inflect.hpp"
#include "common/latin/lists/vocabulary.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "protocol/list_report.hpp"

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
  const std::string problem =
      entry.is_other_part && !entry.word ? "That is a phrase, and has no forms." : entry.problem;
  if (!problem.empty()) fmt::print(stderr, "ludus: {}: {}\n", shown, problem);
  return problem.empty();
}

int run_forms(const std::string& typed, const std::string& encoding) {
  if (typed != "-") return print_forms(typed, false) ? 0 : 1;
  const std::string text = read_text("-", encoding);
  int status = 0;
  for (const std::string_view line : split(text, '\n')) {
    if (!trim(line).empty() && !line.starts_with('#') && !print_forms(line, true)) status = 1;
  }
  return status;
}

latin::VocabularyReading read_as_asked(latin::VocabularySource& source, const ReadingChoices& choices) {
  if (!choices.columns.empty()) source.columns = tables::roles_named(choices.columns);
  source.may_drop_macrons = choices.macrons == "optional";
  latin::VocabularyReading reading = latin::read_vocabulary(source);
  if (choices.confirm.empty()) return reading;
  source = latin::with_suggestions(std::move(source), reading);
  return latin::read_vocabulary(source);
}

std::vector<latin::Word> inflected_words_in(const std::string& file, const ReadingChoices& choices) {
  latin::VocabularySource source{.text = read_text(file, choices.encoding)};
  std::vector<latin::Word> words;
  for (latin::ListedWord& word : read_as_asked(source, choices).words) {
    if (word.inflected) words.push_back(std::move(*word.inflected));
  }
  return words;
}

int run_parse_with_list(const std::string& typed, const CommandLine& command_line) {
  const std::string& list = command_line.vocabulary;
  if (typed == "-" && list == "-")
    throw std::runtime_error("The forms and the list cannot both come from standard input. Name the list's file.");
  return run_parse(typed, list.empty() ? std::vector<latin::Word>() : inflected_words_in(list, command_line.reading),
                   command_line.reading.encoding);
}

void print_lines(const latin::VocabularyReading& reading) {
  std::multimap<size_t, std::string> lines;
  for (const latin::ListedWord& word : reading.words) {
    lines.emplace(word.line, fmt::format("{}: {}{}{}", latin::name_of(word.part), word.entry,
                                         word.meaning.empty() ? "" : ": " + word.meaning,
                                         word.chapter.empty() ? "" : " [chapter " + word.chapter + "]"));
  }
  for (const latin::LineNote& note : reading.skipped) {
    lines.emplace(note.line, fmt::format("skipped: \"{}\". {}", note.text, note.reason));
  }
  for (const auto& [line, text] : lines) fmt::print("line {}: {}\n", line, printable(text));
}

void print_summary(const Json& report) {
  Texts sentences = report.at("notes");
  append(sentences, describe_flag_choices(report));
  sentences.push_back(fmt::format("Read {}. {} to mend.", describe_vocabulary(report),
                                  count_of(std::ssize(report.at("problems")), "line")));
  for (const std::string& sentence : sentences) fmt::print("{}\n", printable(sentence));
  std::fflush(stdout);
  for (const Json& problem : report.at("problems")) {
    fmt::print(stderr, "line {}: \"{}\". {}\n", problem.value("line", 0), printable(problem.value("text", "")),
               printable(explain_line(problem)));
  }
}

int run_check(const CommandLine& command_line) {
  latin::VocabularySource source{.text = read_text(command_line.file, command_line.reading.encoding)};
  const latin::VocabularyReading reading = read_as_asked(source, command_line.reading);
  const Json report = report_on_reading(source, reading);
  if (command_line.format == OutputFormat::json) {
    print_json(report);
  } else {
    print_lines(reading);
    print_summary(report);
  }
  if (reading.words.empty())
    throw std::runtime_error(
        "The list has no entry that can be read. Give one a line, such as \"puella, puellae, f.\"");
  return reading.problems.empty() ? 0 : 1;
}

}  // namespace

int run_latin(const CommandLine& command_line) {
  const std::string typed = fmt::format("{}", fmt::join(command_line.words, " "));
  if (command_line.action == "forms") return run_forms(typed, command_line.reading.encoding);
  return command_line.action == "parse" ? run_parse_with_list(typed, command_line) : run_check(command_line);
}

}  // namespace ludus::client
