#include "common/latin/built_in.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <unordered_map>

#include "common/files/embedded.hpp"
#include "common/latin/entries/known_words.hpp"
#include "common/latin/entry.hpp"
#include "common/text/ascii.hpp"

namespace ludus::embedded {
EmbeddedFiles latin_data();
}  // namespace ludus::embedded

namespace ludus::latin {
namespace {

constexpr std::string_view built_in_heading = "## Chapter ";

std::vector<std::string_view> lines_of_data(std::string_view file) {
  const std::optional<std::string_view> text = find_embedded(embedded::latin_data(), file);
  if (!text) throw std::logic_error(fmt::format("{} was not compiled in", file));
  return split(*text, '\n');
}

bool holds_an_entry(std::string_view line) { return !line.empty() && !line.starts_with('#'); }

// Each gives one word, so a word's place is that of its line.
std::vector<std::string_view> entry_lines_of(std::string_view file) {
  std::vector<std::string_view> lines = lines_of_data(file);
  std::erase_if(lines, [](std::string_view line) { return !holds_an_entry(line); });
  return lines;
}

std::vector<Word> read_built_in_words() {
  const KnownWords none({});
  const std::vector<std::string_view> lines = entry_lines_of("vocabulary.txt");
  std::vector<Word> words;
  words.reserve(lines.size());
  for (const std::string_view line : lines) {
    ReadEntry entry = std::move(read_entries({.text = std::string(line), .may_have_meaning = true}, none).front());
    if (!entry.word || !entry.problem.empty()) {
      throw std::logic_error(fmt::format("the built-in word \"{}\": {}", line, entry.problem));
    }
    words.push_back(std::move(*entry.word));
  }
  return words;
}

std::vector<BuiltInChapter> read_built_in_chapters() {
  std::vector<BuiltInChapter> chapters;
  size_t place = 0;
  for (const std::string_view line : lines_of_data("vocabulary.txt")) {
    if (line.starts_with(built_in_heading)) {
      chapters.push_back({.name = std::string(line.substr(built_in_heading.size()))});
    } else if (holds_an_entry(line)) {
      if (chapters.empty()) throw std::logic_error(fmt::format("the built-in word \"{}\" is in no chapter", line));
      chapters.back().words.push_back(place++);
    }
  }
  return chapters;
}

std::string_view entry_in(std::string_view line) { return line.substr(0, line.find(':')); }

// The places of the words that the lines start with.
std::vector<size_t> places_named_in(const std::vector<std::string_view>& lines) {
  std::unordered_map<std::string_view, size_t> by_entry;
  size_t place = 0;
  for (const std::string_view line : entry_lines_of("vocabulary.txt")) by_entry.emplace(entry_in(line), place++);
  std::vector<size_t> places;
  places.reserve(lines.size());
  for (const std::string_view line : lines) {
    const auto found = by_entry.find(entry_in(line));
    if (found == by_entry.end()) throw std::logic_error(fmt::format("the word \"{}\" is not built in", line));
    places.push_back(found->second);
  }
  return places;
}

std::vector<std::string_view> read_further_senses() {
  const std::vector<std::string_view> lines = entry_lines_of("senses.txt");
  std::vector<std::string_view> senses(built_in_words().size());
  size_t line = 0;
  for (const size_t place : places_named_in(lines)) {
    senses[place] = lines[line].substr(lines[line].find(':') + 1);
    ++line;
  }
  return senses;
}

}  // namespace

const std::vector<Word>& built_in_words() {
  static const std::vector<Word> words = read_built_in_words();
  return words;
}

const std::vector<std::string_view>& further_senses() {
  static const std::vector<std::string_view> senses = read_further_senses();
  return senses;
}

const std::vector<BuiltInChapter>& built_in_chapters() {
  static const std::vector<BuiltInChapter> chapters = read_built_in_chapters();
  return chapters;
}

const std::vector<size_t>& ranked_places() {
  static const std::vector<size_t> places = places_named_in(entry_lines_of("ranked.txt"));
  return places;
}

}  // namespace ludus::latin
