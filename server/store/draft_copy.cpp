#include "server/store/draft_copy.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "server/store/erasure.hpp"
#include "server/store/unused_bytes.hpp"

namespace ludus::store {

namespace fs = std::filesystem;

namespace {

constexpr uintmax_t mebibyte = uintmax_t{1024} * 1024;

// What a copy must leave free for the games that go on.
constexpr uintmax_t room_to_play = 16 * mebibyte;

}  // namespace

ErasedIds DraftCopy::fill_from(Database& source, const ErasedIds& erasures) const {
  const uintmax_t size = source.size_in_bytes();
  const fs::space_info disk = fs::space(path_.parent_path());
  // Some shared disks give no size at all.
  if (disk.capacity > 0 && disk.available < size + room_to_play) {
    throw Unavailable(fmt::format("a copy needs {} MiB of free space, and the disk has {}",
                                  (size + room_to_play) / mebibyte + 1, disk.available / mebibyte));
  }
  Database copy(path_, Database::Access::write);
  copy.run_script("PRAGMA journal_mode = OFF");
  source.copy_into(copy);
  copy.run_script("PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON");
  if (const ErasedIds missing = erasures.without(ErasedIds::in(copy)); !missing.is_empty()) {
    copy.transaction([&] {
      // Early formats cannot find a player's results but by reading all.
      copy.run_script("CREATE INDEX while_erasing ON results (player)");
      carry_out(copy, missing);
      copy.run_script("DROP INDEX while_erasing");
    });
  }
  copy.transaction([&copy] { wipe_unused_bytes(copy); });
  copy.require_intact(Database::Check::thorough);
  return ErasedIds::in(copy);
}

void DraftCopy::finish() const {
  sync_path(path_);
  fs::rename(path_, name_);
  sync_path(name_.parent_path());
}

void DraftCopy::discard() const {
  std::error_code ignored;
  for (const char* suffix : {"", "-journal", "-wal", "-shm"}) fs::remove(path_.string() + suffix, ignored);
}

void sync_path(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  // Some file systems cannot sync a folder.
  const int error = descriptor < 0 || (::fsync(descriptor) != 0 && errno != EINVAL) ? errno : 0;
  if (descriptor >= 0) ::close(descriptor);
  if (error != 0) throw fs::filesystem_error("cannot write", path, {error, std::generic_category()});
}

void remove_drafts_in(const fs::path& folder) {
  std::error_code no_folder;
  for (const auto& entry : fs::directory_iterator(folder, no_folder)) {
    const std::string ending = entry.path().extension();
    if (entry.is_regular_file() && (ending == ".partial" || ending.starts_with(".partial-"))) fs::remove(entry);
  }
}

}  // namespace ludus::store
