#include "server/secrets.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace ludus {

void hide_admin_token(std::span<char*> arguments) {
  constexpr std::string_view joined = "--admin-token=";
  bool follows_flag = false;
  for (char* argument : arguments) {
    const std::string_view text = argument;
    const bool is_flag = text == "--admin-token";
    if (follows_flag || text.starts_with(joined)) {
      std::ranges::fill(std::span(argument, text.size()).subspan(follows_flag ? 0 : joined.size()), '*');
    }
    follows_flag = is_flag;
  }
}

bool make_output_private() {
  struct stat output = {};
  if (::fstat(STDOUT_FILENO, &output) != 0) return false;
  const char* journal = std::getenv("JOURNAL_STREAM");
  if (journal && journal == fmt::format("{}:{}", output.st_dev, output.st_ino)) return false;
  const bool is_open_file = S_ISREG(output.st_mode) && (output.st_mode & (S_IRGRP | S_IROTH)) != 0;
  return !is_open_file || ::fchmod(STDOUT_FILENO, output.st_mode & S_IRWXU) == 0;
}

}  // namespace ludus
