#include "common/words/dictionary_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"
#include "common/words/word_lines.hpp"

namespace ludus {
namespace {

enum class LetterCase : uint8_t { lower, mixed, upper };

struct WrittenWord {
  uint32_t line;
  uint32_t start;
  uint32_t size;
  LetterCase letter_case;
};

LetterCase case_of(std::string_view text) {
  const auto has_from = [text](char a) {
    return std::ranges::any_of(text, [a](char c) { return c >= a && c < a + 26; });
  };
  if (!has_from('A')) return LetterCase::lower;
  return has_from('a') ? LetterCase::mixed : LetterCase::upper;
}

// A heading, "Words" or over a long list even "words", does not turn a list of capitals into a list of names.
bool is_in_capitals(const std::vector<WrittenWord>& words) {
  const auto count = [&words](LetterCase wanted) {
    return std::ranges::count(words, wanted, &WrittenWord::letter_case);
  };
  const bool has_small_heading = words.size() > 10 && words.front().letter_case == LetterCase::lower;
  return count(LetterCase::lower) == (has_small_heading ? 1 : 0) && count(LetterCase::upper) > count(LetterCase::mixed);
}

const char* reason_for(Flaw flaw) {
  constexpr std::array reasons{"comment", "several_words", "apostrophe", "hyphen", "digit", "other_character"};
  return reasons.at(static_cast<size_t>(flaw));
}

}  // namespace

DictionaryFile::DictionaryFile(std::string_view text, const Screen& screen) {
  // What a capital means is known only at the end of the list.
  std::vector<WrittenWord> written;
  std::map<LetterCase, std::string> first_written;
  read_word_lines(text, max_dictionary_lines, [&](const WordLine& line) {
    if (line.flaw) return drop(reason_for(*line.flaw), line.number, line.text);
    written.push_back({static_cast<uint32_t>(line.number), static_cast<uint32_t>(letters_.size()),
                       static_cast<uint32_t>(line.word.size()), case_of(line.text)});
    first_written.try_emplace(written.back().letter_case, line.text);
    letters_ += line.word;
  });

  const LetterCase case_of_words = is_in_capitals(written) ? LetterCase::upper : LetterCase::lower;
  for (const WrittenWord& entry : written) {
    const std::string_view word = std::string_view(letters_).substr(entry.start, entry.size);
    const char* reason = screen ? screen(word) : nullptr;
    if (word.size() < shortest_word) reason = "too_short";
    if (entry.letter_case != case_of_words) {
      drop("name", entry.line, first_written.at(entry.letter_case));  // only the first is kept as an example
    } else if (reason) {
      drop(reason, entry.line, word);
    } else {
      words_.push_back(word);
      line_numbers_.push_back(entry.line);
    }
  }
}

void DictionaryFile::drop(const char* reason, size_t line, std::string_view text) {
  Dropped& dropped = dropped_[reason];
  if (++dropped.count == 1 || line < dropped.first_line) dropped = {dropped.count, line, excerpt(text)};
}

void DictionaryFile::require_words() const {
  if (!words_.empty()) return;
  std::vector<std::string> reasons;
  reasons.reserve(dropped_.size());
  for (const auto& [reason, dropped] : dropped_) reasons.push_back(describe_dropped(reason, dropped.count));
  if (reasons.empty()) throw std::invalid_argument("The word list is empty.");
  throw std::invalid_argument(fmt::format(
      "The list has no word that can be used. Dropped: {}.{}", fmt::join(reasons, ", "),
      dropped_.contains("name") ? " A word with a capital is a name, unless the whole list is in capitals." : ""));
}

std::string DictionaryFile::sort() {
  std::vector<uint32_t> order(words_.size());
  std::iota(order.begin(), order.end(), 0);
  const auto word_at = [this](uint32_t index) { return words_[index]; };
  if (!std::ranges::is_sorted(words_)) std::ranges::stable_sort(order, {}, word_at);

  std::vector<std::string_view> sorted;
  std::vector<uint32_t> line_numbers;
  for (const uint32_t index : order) {
    if (!sorted.empty() && sorted.back() == words_[index]) {
      drop("repeat", line_numbers_[index], words_[index]);
    } else {
      sorted.push_back(words_[index]);
      line_numbers.push_back(line_numbers_[index]);
    }
  }
  words_ = std::move(sorted);
  line_numbers_ = std::move(line_numbers);
  return join_terminated(words_, '\n');
}

std::string describe_dropped(std::string_view reason, size_t count) {
  if (reason == "name" || reason == "comment" || reason == "repeat") {
    return count_of(static_cast<int64_t>(count), reason);
  }
  static const std::map<std::string_view, std::string_view> phrases = {
      {"too_short", "too short"},
      {"apostrophe", "with an apostrophe"},
      {"hyphen", "with a hyphen"},
      {"digit", "with a digit"},
      {"several_words", "with more than one word on the line"},
      {"other_character", "with a character that is not a letter from A to Z"},
      {"bare_q", "with a q that no u follows"}};
  return fmt::format("{} {}", count, phrases.contains(reason) ? phrases.at(reason) : reason);
}

}  // namespace ludus
