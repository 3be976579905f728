#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace ludus {

// $XDG_DATA_HOME/ludus, or ~/.local/share/ludus. Throws std::runtime_error if neither variable is set.
std::filesystem::path user_data_folder();

// Creates the folder and its parents. A new folder is open to its owner alone. Throws filesystem_error.
void create_private_folder(const std::filesystem::path& folder);

// The whole file, or nothing if it cannot be read.
std::optional<std::string> read_file(const std::filesystem::path& file);

// Replaces the file atomically and durably with one that only its owner can read. Throws filesystem_error.
void write_private_file(const std::filesystem::path& file, std::string_view content);

// An exclusive lock on a file. The system releases it when the process ends, however it ends.
class FileLock {
 public:
  // Creates the file if need be. Gives nothing if the lock is held elsewhere. Throws filesystem_error.
  static std::optional<FileLock> try_acquire(const std::filesystem::path& file);

  // Whether somebody holds the lock. Never takes it, so asking cannot make another's try_acquire fail.
  static bool is_held(const std::filesystem::path& file);

  FileLock(FileLock&& other) noexcept;
  FileLock& operator=(FileLock&& other) noexcept;
  ~FileLock();

 private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace ludus
