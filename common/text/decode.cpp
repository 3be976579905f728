#include "common/text/decode.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

void refuse_documents(std::string_view bytes) {
  constexpr auto documents = std::to_array<std::pair<std::string_view, const char*>>({
      {"PK\3\4",
       "This is a workbook or a document, not a plain-text file. The teacher's page takes an .xlsx workbook as it is. "
       "Otherwise save it as \"CSV UTF-8\", or copy the list and paste it."},
      {"\xD0\xCF\x11\xE0",
       "This is an old or locked Office file, not a plain-text file. Save it as \"CSV UTF-8\", or copy the list and "
       "paste it."},
      {"%PDF", "This is a PDF, not a plain-text file. Copy the list and paste it."},
      {"{\\rtf",
       "This is rich text (RTF), not a plain-text file. Save it as plain text, or copy the list and paste it."},
      {"\x1F\x8B", "This is a compressed file, not a plain-text file. Unpack it first."},
  });
  for (const auto& [signature, message] : documents) {
    if (bytes.starts_with(signature)) throw std::invalid_argument(message);
  }
}

// Browsers know a few labels that iconv does not, and mean Windows-1252 by Latin-1.
std::string iconv_name(std::string_view label) {
  static const std::map<std::string, const char*> names = {{"", "utf-8"},
                                                           {"utf8", "utf-8"},
                                                           {"utf-8-sig", "utf-8"},
                                                           {"utf16", "utf-16"},
                                                           {"utf16le", "utf-16le"},
                                                           {"utf16be", "utf-16be"},
                                                           {"iso-8859-1", "windows-1252"},
                                                           {"latin1", "windows-1252"},
                                                           {"latin-1", "windows-1252"},
                                                           {"latin-2", "iso-8859-2"},
                                                           {"utf-16-le", "utf-16le"},
                                                           {"utf-16-be", "utf-16be"},
                                                           {"macroman", "macintosh"},
                                                           {"mac-roman", "macintosh"},
                                                           {"x-mac-roman", "macintosh"},
                                                           {"x-mac-ce", "mac-centraleurope"},
                                                           {"x-mac-cyrillic", "mac-cyrillic"}};
  const std::string name = ascii_lower(trim(label));
  return names.contains(name) ? names.at(name) : name;
}

using Converter = std::unique_ptr<void, decltype(&::iconv_close)>;

Converter converter_from(const std::string& encoding) {
  // iconv takes other signs as orders, such as "//IGNORE" to drop what it cannot read.
  if (encoding.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos) {
    iconv_t opened = ::iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<intptr_t>(opened) != -1) return {opened, &::iconv_close};
  }
  throw std::invalid_argument(fmt::format(
      "The encoding \"{}\" is unknown. Name one such as utf-8, utf-16, windows-1252, windows-1250 or macintosh.",
      excerpt(encoding)));
}

// Converts up to the first byte that is wrong, and leaves the rest in `bytes`.
std::string take_converted(std::string_view& bytes, const Converter& converter) {
  std::string text;
  std::array<char, 16384> block{};
  const auto convert = [&](char** input, size_t* input_left) {
    char* output = block.data();
    size_t room = block.size();
    const bool is_full = ::iconv(converter.get(), input, input_left, &output, &room) == SIZE_MAX && errno == E2BIG;
    text.append(block.data(), output);
    return is_full;
  };
  char* input = const_cast<char*>(bytes.data());
  size_t left = bytes.size();
  while (left > 0 && convert(&input, &left)) {
  }
  convert(nullptr, nullptr);  // some encodings hold the last letter back, in case an accent follows
  bytes.remove_prefix(bytes.size() - left);
  return text;
}

std::string with_line_feeds(std::string_view converted) {
  constexpr char dos_end_of_file = '\x1A';
  if (converted.starts_with(byte_order_mark)) converted.remove_prefix(byte_order_mark.size());
  if (converted.ends_with(dos_end_of_file)) converted.remove_suffix(1);
  std::string text;
  text.reserve(converted.size());
  bool after_return = false;
  for (const char c : converted) {
    if (c != '\n' || !after_return) text += c == '\r' ? '\n' : c;
    after_return = c == '\r';
  }
  return text;
}

// The encoding that a file's byte-order mark names, if it has one.
std::string_view marked_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return "utf-32";
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "utf-16";
  return bytes.starts_with(byte_order_mark) ? "utf-8" : "";
}

WrongEncoding marked_otherwise(std::string_view marked) {
  if (marked == "utf-8") return WrongEncoding("This file is marked as UTF-8. Name that encoding, or none.");
  return WrongEncoding(
      fmt::format("This file is in {}. Save it as UTF-8, or name its encoding, {}.", ascii_upper(marked), marked));
}

// `text` is what could be converted, and `unread` is the rest.
WrongEncoding not_in(const std::string& encoding, std::string_view text, std::string_view unread) {
  if (text.find('\0') != std::string_view::npos) {
    return WrongEncoding(
        "This file has zero bytes, so it is in UTF-16 or is not a plain-text file. Save it as UTF-8, or name its "
        "encoding, such as utf-16le.");
  }
  const size_t line = unread.empty() ? 0 : static_cast<size_t>(std::ranges::count(text, '\n')) + 1;
  std::string place;
  if (!unread.empty()) {
    const std::string before = excerpt(text.substr(text.rfind('\n') + 1));
    place = fmt::format(": line {} has the byte 0x{:02X} {}", line, static_cast<unsigned char>(unread.front()),
                        before.empty() ? "at its start" : "after \"" + before + '"');
  }
  return WrongEncoding(
      fmt::format(
          "This file is not in {}{}. Save it as UTF-8 (\"CSV UTF-8\" in Excel), or name its encoding, such as {}.",
          ascii_upper(encoding), place, encoding == "windows-1252" ? "macintosh" : "windows-1252"),
      line);
}

}  // namespace

std::string decode_text(std::string_view bytes, std::string_view encoding) {
  const std::string name = iconv_name(encoding);
  const Converter converter = converter_from(name);
  refuse_documents(bytes);
  const std::string_view marked = marked_encoding(bytes);
  if (!name.starts_with(marked)) throw marked_otherwise(marked);

  std::string_view unread = bytes;
  std::string text = with_line_feeds(take_converted(unread, converter));
  const bool has_other_byte_order = !marked.empty() && text.starts_with("\xEF\xBF\xBE");
  if (has_other_byte_order) throw marked_otherwise(marked);
  if (!unread.empty() || text.find('\0') != std::string::npos || !is_valid_utf8(text)) throw not_in(name, text, unread);
  return text;
}

std::string EncodedText::decoded() const {
  try {
    return decode_text(bytes, encoding);
  } catch (const WrongEncoding& error) {
    throw WrongEncoding(fmt::format("{} A request names it as the charset of its Content-Type.", error.what()),
                        error.line);
  }
}

}  // namespace ludus
