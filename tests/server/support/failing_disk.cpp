#include "tests/server/support/failing_disk.hpp"

namespace ludus::test {

FailingDisk::FailingDisk() : system_{*sqlite3_vfs_find(nullptr), sqlite3_vfs_find(nullptr), this} {
  system_.own.zName = "failing";
  system_.own.xOpen = open;
  sqlite3_vfs_register(&system_.own, 1);
}

FailingDisk::~FailingDisk() {
  sqlite3_vfs_unregister(&system_.own);
  sqlite3_vfs_register(system_.real, 1);
}

void FailingDisk::fail_after(size_t operations) {
  operations_left_ = operations;
  failed_at_sync_ = false;
}

void FailingDisk::mend() {
  operations_left_.reset();
  failures_ = 0;
}

bool FailingDisk::lets_through() {
  if (operations_left_ == 0) {
    ++failures_;
    return false;
  }
  if (operations_left_) --*operations_left_;
  return true;
}

int FailingDisk::open(sqlite3_vfs* own, const char* name, sqlite3_file* file, int flags, int* given_flags) {
  const System& system = *reinterpret_cast<const System*>(own);
  const int code = system.real->xOpen(system.real, name, file, flags, given_flags);
  if (file->pMethods == nullptr) return code;
  Methods& methods = system.disk->methods_[file->pMethods] = {*file->pMethods, file->pMethods, system.disk};
  methods.own.xWrite = write;
  methods.own.xSync = sync;
  methods.own.xTruncate = truncate;
  file->pMethods = &methods.own;
  return code;
}

int FailingDisk::write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
  const Methods& methods = methods_of(file);
  if (methods.disk->lets_through()) return methods.real->xWrite(file, bytes, size, offset);
  if (methods.disk->failures_ == 1) methods.real->xWrite(file, bytes, size / 2, offset);
  return SQLITE_FULL;
}

int FailingDisk::sync(sqlite3_file* file, int flags) {
  const Methods& methods = methods_of(file);
  if (methods.disk->lets_through()) return methods.real->xSync(file, flags);
  if (methods.disk->failures_ == 1) methods.disk->failed_at_sync_ = true;
  return SQLITE_IOERR_FSYNC;
}

int FailingDisk::truncate(sqlite3_file* file, sqlite3_int64 size) {
  const Methods& methods = methods_of(file);
  return methods.disk->lets_through() ? methods.real->xTruncate(file, size) : SQLITE_IOERR_TRUNCATE;
}

}  // namespace ludus::test
