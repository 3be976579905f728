// Every reader of word lists: target lists, Bog's dictionaries, and their indexes.

#include <algorithm>
#include <array>
#include <set>

#include "common/text/ascii.hpp"
#include "common/text/decode.hpp"
#include "common/words/dictionary_file.hpp"
#include "common/words/dictionary_index.hpp"
#include "common/words/target_file.hpp"
#include "common/words/word_lines.hpp"
#include "common/words/word_trie.hpp"
#include "tests/fuzz/target.hpp"

namespace ludus::fuzz {
namespace {

constexpr size_t most_lines = 500;
constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

void check_targets(std::string_view text, std::span<const tables::Role> chosen) {
  TargetReading reading;
  if (!accepts([&] { reading = read_target_list(text, chosen, most_lines); })) return;
  const size_t line_count = split(text, '\n').size();
  require(reading.words.size() <= most_lines, "a list keeps to its limit");
  std::set<std::pair<std::string, std::string>> seen;
  for (const auto& [line, word, meaning, chapter] : reading.words) {
    require(line >= 1 && line <= line_count, "a word's line is in the file");
    require(!word.empty() && is_lower_letters(word), "a word has only the letters a to z", word);
    require(seen.emplace(word, chapter).second, "a word comes once in a chapter", word);
    require(chapter.empty() || std::ranges::count(reading.chapters, chapter) == 1, "its chapter is listed", chapter);
    require_printable(meaning);
    require_printable(chapter);
  }
  for (const std::vector<SkippedLine>* lines : {&reading.problems, &reading.skipped}) {
    for (const SkippedLine& skipped : *lines) {
      require(skipped.line >= 1 && skipped.line <= line_count, "a reported line is in the file");
      require_printable(skipped.text);
      require_message(skipped.reason);
    }
  }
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

void check_dictionary(std::string_view text) {
  size_t filled_lines = 0;
  if (!accepts([&] { read_word_lines(text, most_lines, [&](const WordLine&) { ++filled_lines; }); })) return;
  DictionaryFile file(text, [](std::string_view word) { return word.ends_with('q') ? "bare_q" : nullptr; });
  require(accepts([&] { file.require_words(); }) != file.words().empty(), "only a list without words is refused");
  const std::string dictionary = file.sort();
  require(std::ranges::adjacent_find(file.words(), std::greater_equal()) == file.words().end(),
          "a dictionary is sorted, without repeats");

  size_t lines = file.words().size();
  for (const auto& [reason, dropped] : file.dropped()) {
    lines += dropped.count;
    require_printable(dropped.first_text);
  }
  require(lines == filled_lines, "every line is kept or counted");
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
  const std::array encodings{"utf-16", "utf-16be", "utf-32", "windows-1250", "macintosh"};
  accepts([&] {
    require(is_valid_utf8(decode_text(bytes, encodings.at(bytes.size() % encodings.size()))),
            "so does it from another encoding");
  });
  check_index(text);
  check_targets(text, {});
  check_targets(text,
                std::vector{tables::Role::chapter, tables::Role::word, tables::Role::meaning, tables::Role::word});
  check_dictionary(text);
}

}  // namespace
}  // namespace ludus::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  ludus::fuzz::check_word_lists(ludus::fuzz::bytes_of(data, size));
  return 0;
}
