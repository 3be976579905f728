#include "client-cli/session/transcript_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "client-cli/session/named_files.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {

std::string suggest_transcript_name(const Room& room) {
  // The server chose the words, and must not get to choose the folder.
  const std::string stem = std::filesystem::path(fmt::format("{}-{}", room.game, room.code)).filename();
  std::string name = stem + ".txt";
  std::error_code ignored;
  for (int copy = 2; std::filesystem::exists(name, ignored); ++copy) name = fmt::format("{}-{}.txt", stem, copy);
  return name;
}

std::string save_transcript(const std::string& typed_path, const Texts& lines) {
  const std::string path = expand_home(typed_path);
  std::string text;
  for (const std::string& line : lines) text += printable(line) + "\n";

  std::FILE* file = std::fopen(path.c_str(), "wxe");
  if (file == nullptr && errno == EEXIST) {
    throw std::runtime_error(fmt::format("There is already a file {}. Choose another name.", path));
  }
  const bool written = file != nullptr && std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (file == nullptr || std::fclose(file) != 0 || !written) {
    throw std::runtime_error(fmt::format("Cannot write {}: {}.", path, std::strerror(errno)));
  }
  return fmt::format("Saved the transcript as {}.", std::filesystem::absolute(path).string());
}

}  // namespace ludus::client
