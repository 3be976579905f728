#include "common/files/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "common/files/draft_file.hpp"

namespace ludus {
namespace {

[[noreturn]] void throw_system_error(int error, const std::filesystem::path& path) {
  throw std::filesystem::filesystem_error("cannot write", path, {error, std::generic_category()});
}

struct flock whole_file_lock() {
  struct flock lock = {};
  lock.l_type = F_WRLCK;
  lock.l_whence = SEEK_SET;
  return lock;
}

}  // namespace

std::filesystem::path user_data_folder() {
  if (const char* data = std::getenv("XDG_DATA_HOME"); data && *data) return std::filesystem::path(data) / "ludus";
  if (const char* home = std::getenv("HOME"); home && *home) return std::filesystem::path(home) / ".local/share/ludus";
  throw std::runtime_error("Neither HOME nor XDG_DATA_HOME is set, so there is no folder to keep data in.");
}

void create_private_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error)) ::chmod(folder.c_str(), S_IRWXU);
  if (error) throw_system_error(error.value(), folder);
}

std::optional<std::string> read_file(const std::filesystem::path& file) {
  const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return std::nullopt;
  std::string content;
  std::array<char, 16384> block{};
  ssize_t size = 0;
  while ((size = ::read(descriptor, block.data(), block.size())) > 0) {
    content.append(block.data(), static_cast<size_t>(size));
  }
  ::close(descriptor);
  if (size < 0) return std::nullopt;
  return content;
}

void write_private_file(const std::filesystem::path& file, std::string_view content) {
  DraftFile draft(file);
  draft.write(content);
  draft.finish();
}

// These locks belong to the open file, not the process, so two holders in one process also exclude each other.
std::optional<FileLock> FileLock::try_acquire(const std::filesystem::path& file) {
  FileLock holder(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (holder.descriptor_ < 0) throw_system_error(errno, file);
  struct flock lock = whole_file_lock();
  if (::fcntl(holder.descriptor_, F_OFD_SETLK, &lock) == 0) return holder;
  if (errno == EAGAIN || errno == EACCES) return std::nullopt;
  throw_system_error(errno, file);
}

bool FileLock::is_held(const std::filesystem::path& file) {
  const FileLock opened(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  struct flock lock = whole_file_lock();
  return opened.descriptor_ >= 0 && ::fcntl(opened.descriptor_, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

}  // namespace ludus
