#include "client-cli/subcommands/latin_parse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <set>
#include <stdexcept>

#include "client-cli/subcommands/word_files.hpp"
#include "common/latin/parsing.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

// A word copied from a text brings its quotation marks and stops, and two words may have any blanks between them.
std::string bare_form(std::string_view typed) {
  std::u32string letters;
  for (const char32_t character : to_code_points(typed)) {
    if (!is_blank(character) || !letters.ends_with(U' ')) letters += character == U'\t' ? U' ' : character;
  }
  constexpr std::u32string_view punctuation = U" .,;:!?'\"()[]‘’“”„«»";
  letters.erase(letters.find_last_not_of(punctuation) + 1);
  letters.erase(0, letters.find_first_not_of(punctuation));
  return to_utf8(letters);
}

std::string unknown_form(std::string_view typed) {
  return fmt::format("No word in the vocabulary has the form \"{}\".", excerpt(typed));
}

class FormParser {
 public:
  explicit FormParser(std::vector<latin::Word> words) : own_(std::move(words)) {}

  // Gives whether the form has a reading.
  bool print_readings(std::string_view form, std::string_view before) const {
    const latin::Parsing parsing = latin::parse_form(bare_form(form), std::array{&own_, &latin::Lexicon::built_in()});
    std::set<std::string> printed;
    for (const latin::Reading& reading : parsing.readings) {
      const latin::Word& word = *reading.word;
      const std::string line =
          fmt::format("{}{}{}\t{}\t{}", word.spelt(reading.text()), parsing.enclitic.empty() ? "" : "-",
                      parsing.enclitic, latin::cell_tags(word.part, reading.slot), latin::entry_of(word));
      if (printed.insert(line).second) fmt::print("{}{}\t{}\n", before, line, word.meaning);
    }
    return !printed.empty();
  }

  // A line that has no reading is named on standard error.
  void take_line(std::string_view line) {
    ++lines_;
    if (line.starts_with("\uFEFF")) line.remove_prefix(std::string_view("\uFEFF").size());
    if (line.starts_with('#')) return;
    if (line.size() > latin::longest_parsed) {
      return complain(fmt::format("It has more than {} bytes. Give one form a line.", latin::longest_parsed));
    }
    if (!is_valid_utf8(line))
      return complain("It is not UTF-8. Save it as UTF-8, or name its encoding with --encoding.");
    std::string form = trim(line);
    std::ranges::replace(form, '\t', ' ');
    if (form.empty()) return;
    if (!print_readings(form, printable(form) + "\t")) return complain(unknown_form(form));
    has_found_any_ = true;
  }

  // As with grep, it is a failure only to find nothing.
  int status() const { return has_complained_ && !has_found_any_ ? 1 : 0; }

 private:
  void complain(std::string_view sentence) {
    has_complained_ = true;
    std::fflush(stdout);
    fmt::print(stderr, "ludus: line {}: {}\n", lines_, sentence);
  }

  latin::Lexicon own_;
  size_t lines_ = 0;
  bool has_found_any_ = false;
  bool has_complained_ = false;
};

// Lines end in LF, CR or both. Of a long one, only enough is kept to show that it is too long.
void take_standard_input(FormParser& parser) {
  std::string line;
  for (int last = 0, byte = std::getchar(); byte != EOF; last = byte, byte = std::getchar()) {
    if (byte != '\n' && byte != '\r') {
      if (line.size() <= latin::longest_parsed) line += static_cast<char>(byte);
    } else if (byte == '\r' || last != '\r') {
      parser.take_line(line);
      line.clear();
      // Another program may be waiting for the answer before it asks again.
      std::fflush(stdout);
    }
  }
  if (std::ferror(stdin) != 0) throw std::runtime_error("Cannot read standard input.");
  parser.take_line(line);
}

// No UTF-8 has these bytes, with which the mark of UTF-16 starts.
bool input_starts_like_utf16() {
  const int first = std::ungetc(std::getchar(), stdin);
  return first == 0xFE || first == 0xFF;
}

}  // namespace

int run_parse(const std::string& typed, std::vector<latin::Word> words, const std::string& encoding) {
  FormParser parser(std::move(words));
  if (typed != "-") {
    if (!parser.print_readings(trim(typed), "")) throw std::runtime_error(unknown_form(typed));
    return 0;
  }
  if (encoding.empty() && !input_starts_like_utf16()) {
    take_standard_input(parser);
  } else {
    const std::string text = read_text("-", encoding);
    for (const std::string_view line : split(text, '\n')) parser.take_line(line);
  }
  return parser.status();
}

}  // namespace ludus::client
