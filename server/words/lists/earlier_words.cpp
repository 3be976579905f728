#include "server/words/lists/earlier_words.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/tables/chapters.hpp"

namespace ludus::words {
namespace {

using Line = std::pair<size_t, std::string_view>;

std::map<Line, size_t> words_by_line(const ListReading& reading) {
  std::map<Line, size_t> counts;
  for (const latin::ListedWord& word : reading.words) ++counts[{word.line, word.source}];
  return counts;
}

// The lines that the new reading puts to the teacher, and for which it has fewer words.
std::set<size_t> lines_in_doubt(const ListReading& reading, const ListReading& earlier) {
  std::map<Line, size_t> now = words_by_line(reading);
  std::map<Line, size_t> before = words_by_line(earlier);
  std::set<size_t> lines;
  for (const latin::LineNote& problem : reading.problems) {
    const Line line(problem.line, problem.source);
    if (now[line] < before[line]) lines.insert(problem.line);
  }
  return lines;
}

// Whether it has a noun, an adjective or a verb that shows its macrons, or one that does not.
bool has_word_with(bool shows_lengths, const ListReading& reading) {
  return std::ranges::any_of(reading.words, [shows_lengths](const latin::ListedWord& word) {
    return is_inflected(word.part) && word.inflected && word.inflected->shows_lengths == shows_lengths;
  });
}

}  // namespace

ListReading with_earlier_words(ListReading reading, const ListReading& earlier) {
  const std::set<size_t> lines = lines_in_doubt(reading, earlier);
  // A list has all its macrons or none, so two readings that differ in that cannot be mixed.
  if (has_word_with(true, earlier) && has_word_with(false, reading)) return earlier;
  if (lines.empty()) return reading;
  if (has_word_with(false, earlier) && has_word_with(true, reading)) return earlier;

  const auto is_in_doubt = [&lines](const auto& item) { return lines.contains(item.line); };
  std::erase_if(reading.words, is_in_doubt);
  std::erase_if(reading.problems, is_in_doubt);
  std::ranges::copy_if(earlier.words, std::back_inserter(reading.words), is_in_doubt);
  std::ranges::copy_if(earlier.problems, std::back_inserter(reading.problems), is_in_doubt);
  std::ranges::stable_sort(reading.words, {}, &latin::ListedWord::line);
  std::ranges::stable_sort(reading.problems, {}, &latin::LineNote::line);
  std::vector<std::string> chapters;
  chapters.reserve(reading.words.size());
  for (const latin::ListedWord& word : reading.words) chapters.push_back(word.chapter);
  reading.chapters = tables::in_course_order(chapters);
  return reading;
}

}  // namespace ludus::words
