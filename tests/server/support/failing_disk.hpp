#pragma once

#include <sqlite3.h>

#include <cstddef>
#include <map>
#include <optional>

namespace ludus::test {

// Stands between SQLite and the real disk, for every database that is opened while it lives.
class FailingDisk {
 public:
  FailingDisk();
  FailingDisk(const FailingDisk&) = delete;
  FailingDisk& operator=(const FailingDisk&) = delete;
  ~FailingDisk();

  // Lets that many writes, syncs and truncations through, and fails all later ones. The first write to fail is torn.
  void fail_after(size_t operations);
  void mend();

  bool has_failed() const { return failures_ > 0; }
  bool failed_first_at_a_sync() const { return failed_at_sync_; }

 private:
  static int open(sqlite3_vfs* own, const char* name, sqlite3_file* file, int flags, int* given_flags);
  static int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset);
  static int sync(sqlite3_file* file, int flags);
  static int truncate(sqlite3_file* file, sqlite3_int64 size);
  bool lets_through();

  // SQLite's pointer to `own` leads back to the rest.
  struct Methods {
    sqlite3_io_methods own;
    const sqlite3_io_methods* real;
    FailingDisk* disk;
  };
  static const Methods& methods_of(sqlite3_file* file) { return *reinterpret_cast<const Methods*>(file->pMethods); }

  struct System {
    sqlite3_vfs own;
    sqlite3_vfs* real;
    FailingDisk* disk;
  };

  System system_;
  std::map<const sqlite3_io_methods*, Methods> methods_;
  std::optional<size_t> operations_left_;
  size_t failures_ = 0;
  bool failed_at_sync_ = false;
};

}  // namespace ludus::test
