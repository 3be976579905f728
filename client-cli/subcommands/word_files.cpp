#include "client-cli/subcommands/word_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "client-cli/text/list_text.hpp"
#include "common/text/unicode.hpp"
#include "common/words/dictionary_index.hpp"
#include "protocol/protocol.hpp"

namespace ludus::client {
namespace {

const char* screen_bare_q(std::string_view word) {
  for (size_t q = word.find('q'); q != std::string_view::npos; q = word.find('q', q + 1)) {
    if (word.substr(q, 2) != "qu") return "bare_q";
  }
  return nullptr;
}

std::string name_of_input(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string text_of_input(const std::string& path, std::string_view bytes, const std::string& encoding) {
  return text_of_file(name_of_input(path), bytes, encoding, "The flag for that is --encoding.");
}

}  // namespace

std::string read_input(const std::string& path) {
  const std::string name = name_of_input(path);
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"),
                                                           close);
  std::FILE* input = path == "-" ? stdin : opened.get();
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (input != nullptr && std::feof(input) == 0 && std::ferror(input) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), input));
    if (bytes.size() > max_upload_bytes) {
      throw std::runtime_error(fmt::format("Cannot use {}: it is larger than {} MiB.", name, max_upload_bytes >> 20U));
    }
  }
  if (input == nullptr || std::ferror(input) != 0) {
    throw std::runtime_error(fmt::format("Cannot read {}: {}.", name, std::strerror(errno)));
  }
  return bytes;
}

std::string read_text(const std::string& path, const std::string& encoding) {
  return text_of_input(path, read_input(path), encoding);
}

std::string read_pasted(const CommandLine& command_line, std::string_view advice) {
  if (command_line.file == "-" && ::isatty(STDIN_FILENO) != 0) {
    fmt::print(stderr, "{}\nPaste the list, and then press Ctrl-D on an empty line.\n", advice);
  }
  return read_text(command_line.file, command_line.reading.encoding);
}

Texts describe_flag_choices(const Json& report) { return describe_choices(report, "--columns ", "--confirm"); }

void print_document(const std::string& text) {
  if (::isatty(STDOUT_FILENO) == 0) return fmt::print("{}", text);
  for (std::string line : lines_of(text)) {
    if (line.ends_with('\r')) line.pop_back();
    std::ranges::replace(line, '\t', ' ');
    fmt::print("{}\n", printable(line));
  }
}

MadeDictionary make_dictionary(std::string_view text, bool keep_bare_q) {
  DictionaryFile file(text, keep_bare_q ? nullptr : screen_bare_q);
  file.require_words();
  std::string sorted = file.sort();
  return {std::move(sorted), file.words().size(), file.dropped()};
}

IndexedText read_as_dictionary(const std::string& path, const std::string& encoding) {
  const std::string bytes = read_input(path);
  const std::string text = text_of_input(path, bytes, encoding);
  MadeDictionary made = make_dictionary(text, true);
  if (made.text == bytes) return {.text = std::move(made.text), .is_the_file = true};
  return {.text = make_dictionary(text, false).text};
}

std::string read_own_dictionary(const CommandLine& command_line, std::string_view letters) {
  const std::string& encoding = command_line.reading.encoding;
  if (command_line.index.empty()) return read_text(command_line.dictionary, encoding);
  return look_up_by_index(read_as_dictionary(command_line.dictionary, encoding).text, read_text(command_line.index, ""),
                          letters);
}

std::string dropped_sentence(std::string_view reason, const Dropped& dropped) {
  return printable(fmt::format("Dropped {}{} \"{}\" on line {}.", describe_dropped(reason, dropped.count),
                               dropped.count == 1 ? ":" : ", such as", dropped.first_text, dropped.first_line));
}

}  // namespace ludus::client
