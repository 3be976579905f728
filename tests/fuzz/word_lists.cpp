// Every reader of word lists: targets and class lists, Bog's dictionaries, and their indexes.

#include <algorithm>
#include <optional>
#include <set>

#include "common/text/ascii.hpp"
#include "common/text/decode.hpp"
#include "common/words/dictionary_file.hpp"
#include "common/words/dictionary_index.hpp"
#include "common/words/word_file.hpp"
#include "common/words/word_trie.hpp"
#include "tests/fuzz/target.hpp"

namespace ludus::fuzz {
namespace {

constexpr size_t most_lines = 500;
constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

std::vector<std::string_view> words_of(const WordFile& file) {
  std::vector<std::string_view> words;
  words.reserve(file.words.size());
  for (const WordOnLine& entry : file.words) words.push_back(entry.word);
  return words;
}

void check_word_file(const WordFile& file, std::string_view text) {
  const size_t line_count = split(text, '\n').size();
  std::set<size_t> lines;
  const auto account_for = [&](size_t line) {
    require(line >= 1 && line <= line_count && lines.insert(line).second, "each line is reported at most once");
  };
  for (const auto& [line, word] : file.words) {
    account_for(line);
    require(!word.empty() && is_lower_letters(word), "a word has only the letters a to z", word);
  }
  for (const SkippedLine& skipped : file.skipped) {
    account_for(skipped.line);
    require_printable(skipped.text);
    require_message(skipped.reason);
  }
  const WordFile again = read_word_file(join_terminated(words_of(file), '\n'), most_lines);
  require(words_of(again) == words_of(file) && again.skipped.empty(), "the words that were kept read back unchanged");
}

void check_trie(const std::vector<std::string_view>& words) {
  const WordTrie trie(words);
  require(std::ranges::count_if(trie.nodes(), &WordTrie::Node::is_word) == std::ssize(words),
          "the trie holds no other words");
  for (const std::string_view word : words) {
    const auto node = trie.find(word);
    require(node && trie.spelling(*node) == word, "the trie holds every word", word);
  }
}

void check_dictionary(std::string_view bytes, const WordFile& as_word_file) {
  DictionaryFile file(bytes, [](std::string_view word) { return word.ends_with('q') ? "bare_q" : nullptr; });
  require(accepts([&] { file.require_words(); }) != file.words().empty(), "only a list without words is refused");
  const std::string dictionary = file.sort();
  require(std::ranges::adjacent_find(file.words(), std::greater_equal()) == file.words().end(),
          "a dictionary is sorted, without repeats");

  size_t lines = file.words().size();
  for (const auto& [reason, dropped] : file.dropped()) {
    lines += dropped.count;
    require_printable(dropped.first_text);
  }
  require(lines == as_word_file.words.size() + as_word_file.skipped.size(), "every line is kept or counted");
  require(DictionaryFile(dictionary).sort() == dictionary, "a dictionary reads back unchanged", dictionary);
  require(look_up_by_index(dictionary, make_index(dictionary), alphabet) == dictionary, "an index covers every word");
  check_trie(file.words());
}

void check_index(std::string_view bytes) {
  constexpr std::string_view dictionary = "ant\nape\nbee\ncat\n";
  accepts([&] {
    require(look_up_by_index(dictionary, bytes, "ac") == "ant\nape\ncat\n", "an index that is taken is right");
  });
}

void check_word_lists(std::string_view bytes) {
  std::string text;
  if (!accepts([&] { text = decode_text(bytes); })) return;
  require(is_valid_utf8(text) && text.find('\r') == std::string::npos, "any file decodes to UTF-8 with LF", text);
  check_index(text);
  std::optional<WordFile> file;
  if (!accepts([&] { file = read_word_file(text, most_lines); })) return;
  check_word_file(*file, text);
  check_dictionary(text, *file);
}

}  // namespace
}  // namespace ludus::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  ludus::fuzz::check_word_lists(ludus::fuzz::bytes_of(data, size));
  return 0;
}
