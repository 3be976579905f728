#include "client-cli/session/named_files.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>

#include "common/files/files.hpp"
#include "protocol/protocol.hpp"

namespace ludus::client {

std::string expand_home(std::string path) {
  if (const char* home = std::getenv("HOME"); home != nullptr && path.starts_with("~/")) path.replace(0, 1, home);
  return path;
}

std::string read_named_file(const std::string& typed_path) {
  const std::string path = expand_home(typed_path);
  // Only a regular file has a size, so this also keeps us from waiting on a pipe or a device.
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw std::invalid_argument(fmt::format("Cannot read {}: {}.", path, error.message()));
  if (size > max_upload_bytes) throw std::invalid_argument(fmt::format("The file {} is too large.", path));
  std::optional<std::string> bytes = read_file(path);
  if (!bytes) throw std::invalid_argument(fmt::format("Cannot read {}.", path));
  return std::move(*bytes);
}

}  // namespace ludus::client
