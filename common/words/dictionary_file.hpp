#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ludus {

inline constexpr size_t shortest_word = 3;
inline constexpr size_t max_dictionary_lines = 4'000'000;

// The lines of a list that were dropped for one reason.
struct Dropped {
  size_t count = 0;
  size_t first_line = 0;
  std::string first_text;
};

// A list of words for a dictionary, less the lines that are not proper words.
class DictionaryFile {
 public:
  // Gives a reason to drop a word, such as "offensive", or null.
  using Screen = std::function<const char*(std::string_view word)>;

  // Takes the files that read_word_lines takes, and throws as it does. A word with a capital is a name and is dropped,
  // unless the list is written in capitals.
  explicit DictionaryFile(std::string_view text, const Screen& screen = nullptr);
  DictionaryFile(const DictionaryFile&) = delete;
  DictionaryFile& operator=(const DictionaryFile&) = delete;

  // The words are in lower case, and in the order read, repeats included, until they are sorted.
  const std::vector<std::string_view>& words() const { return words_; }

  // The reasons are name, too_short, apostrophe, hyphen, digit, several_words, other_character, comment, repeat, and
  // those of the screen.
  const std::map<std::string, Dropped>& dropped() const { return dropped_; }

  // Throws std::invalid_argument, with a sentence that says what was dropped, if no word is left.
  void require_words() const;

  // Sorts the words and drops the repeats. Returns the dictionary: those words, each followed by a line feed.
  std::string sort();

 private:
  void drop(const char* reason, size_t line, std::string_view text);

  std::string letters_;
  std::vector<std::string_view> words_;
  std::vector<uint32_t> line_numbers_;
  std::map<std::string, Dropped> dropped_;
};

// "3 names", "1 with an apostrophe": how many were dropped for one of those reasons.
std::string describe_dropped(std::string_view reason, size_t count);

}  // namespace ludus
