#include "server/shared_disk.hpp"

#include <linux/magic.h>
#include <sqlite3.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>

namespace ludus {
namespace {

bool is_on_local_disk(const std::filesystem::path& folder) {
  constexpr uint32_t zfs_magic = 0x2FC12FC1;
  constexpr auto local_kinds = std::to_array<uint32_t>({EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC, BTRFS_SUPER_MAGIC, zfs_magic,
                                                        F2FS_SUPER_MAGIC, TMPFS_MAGIC, OVERLAYFS_SUPER_MAGIC});
  struct statfs disk = {};
  // A new folder will be on its parent's disk.
  if (::statfs(folder.c_str(), &disk) != 0) return folder.has_relative_path() && is_on_local_disk(folder.parent_path());
  return std::ranges::count(local_kinds, static_cast<uint32_t>(disk.f_type)) > 0;
}

}  // namespace

void adapt_sqlite_to_disk(const std::filesystem::path& folder) {
  if (is_on_local_disk(folder)) return;
  // This is Database's setting too, but SQLite takes none once it has been used.
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3_vfs_register(sqlite3_vfs_find("unix-excl"), 1);
}

}  // namespace ludus
