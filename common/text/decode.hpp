#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace ludus {

// The file may be text in another encoding, so a client can add how its user names one.
struct WrongEncoding : std::invalid_argument {
  explicit WrongEncoding(const std::string& complaint, size_t its_line = 0)
      : std::invalid_argument(complaint), line(its_line) {}

  size_t line;  // from 1; it is 0 if no one line is at fault
};

// A text file's bytes as UTF-8, with LF line ends and no byte-order mark. `encoding` is a name such as "windows-1250"
// or "utf-16", or empty for UTF-8. Throws std::invalid_argument, with the cause and the cure, if the bytes are not text
// in that encoding.
std::string decode_text(std::string_view bytes, std::string_view encoding = {});

// A request's file and its charset, for a thread that has the time to decode it.
struct EncodedText {
  std::string bytes;
  std::string encoding;

  std::string decoded() const;
};

}  // namespace ludus
