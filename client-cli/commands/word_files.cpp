#include "client-cli/commands/word_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "client-cli/text/layout.hpp"
#include "common/text/decode.hpp"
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

}  // namespace

std::string read_input(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : path;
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

std::string read_pasted(const std::string& path, std::string_view advice) {
  if (path == "-" && ::isatty(STDIN_FILENO) != 0) {
    fmt::print(stderr, "{}\nPaste the list, and then press Ctrl-D on an empty line.\n", advice);
  }
  return read_input(path);
}

void print_document(const std::string& text) {
  if (::isatty(STDOUT_FILENO) == 0) return fmt::print("{}", text);
  for (std::string line : lines_of(text)) {
    if (line.ends_with('\r')) line.pop_back();
    std::ranges::replace(line, '\t', ' ');
    fmt::print("{}\n", printable(line));
  }
}

MadeDictionary make_dictionary(std::string_view bytes, bool keep_bare_q) {
  DictionaryFile file(decode_text(bytes), keep_bare_q ? nullptr : screen_bare_q);
  file.require_words();
  std::string text = file.sort();
  return {std::move(text), file.words().size(), file.dropped()};
}

std::string as_dictionary(std::string_view bytes) {
  MadeDictionary made = make_dictionary(bytes, true);
  return made.text == bytes ? std::move(made.text) : make_dictionary(bytes, false).text;
}

std::string read_own_dictionary(const CommandLine& command_line, std::string_view letters) {
  std::string bytes = read_input(command_line.dictionary);
  if (command_line.index.empty()) return decode_text(bytes);
  return look_up_by_index(as_dictionary(bytes), decode_text(read_input(command_line.index)), letters);
}

std::string dropped_sentence(std::string_view reason, const Dropped& dropped) {
  return printable(fmt::format("Dropped {}{} \"{}\" on line {}.", describe_dropped(reason, dropped.count),
                               dropped.count == 1 ? ":" : ", such as", dropped.first_text, dropped.first_line));
}

}  // namespace ludus::client
