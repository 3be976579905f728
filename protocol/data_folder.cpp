#include "protocol/data_folder.hpp"

#include "common/files/files.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

std::optional<std::string> read_one_line_file(const std::filesystem::path& file) {
  std::string line = trim(read_file(file).value_or(""));
  if (line.empty()) return std::nullopt;
  return line;
}

}  // namespace

DataFolder DataFolder::standard() { return {user_data_folder() / "server"}; }

std::optional<std::string> DataFolder::running_server_url() const {
  if (!FileLock::is_held(lock_file())) return std::nullopt;
  return read_one_line_file(url_file());
}

std::optional<std::string> DataFolder::admin_token() const { return read_one_line_file(admin_token_file()); }

std::optional<std::string> DataFolder::teacher_key() const { return read_one_line_file(teacher_key_file()); }

}  // namespace ludus
