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

std::vector<size_t> read_ranked_places() {
  std::unordered_map<std::string_view, size_t> by_entry;
  size_t place = 0;
  for (const std::string_view line : entry_lines_of("vocabulary.txt")) {
    by_entry.emplace(line.substr(0, line.find(':')), place++);
  }
  const std::vector<std::string_view> entries = entry_lines_of("ranked.txt");
  std::vector<size_t> places;
  places.reserve(entries.size());
  for (const std::string_view entry : entries) {
    const auto found = by_entry.find(entry);
    if (found == by_entry.end()) throw std::logic_error(fmt::format("the ranked word \"{}\" is not built in", entry));
    places.push_back(found->second);
  }
  return places;
}

}  // namespace

const std::vector<Word>& built_in_words() {
  static const std::vector<Word> words = read_built_in_words();
  return words;
}

const std::vector<BuiltInChapter>& built_in_chapters() {
  static const std::vector<BuiltInChapter> chapters = read_built_in_chapters();
  return chapters;
}

const std::vector<size_t>& ranked_places() {
  static const std::vector<size_t> places = read_ranked_places();
  return places;
}

}  // namespace ludus::latin
