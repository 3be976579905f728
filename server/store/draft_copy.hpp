#pragma once

#include "server/store/erased_ids.hpp"

namespace ludus::store {

// A copy of a database on its way to its real name. It is deleted if it does not get there. The functions throw
// StorageError, or filesystem_error.
class DraftCopy {
 public:
  explicit DraftCopy(const std::filesystem::path& name) : name_(name), path_(name.string() + ".partial") { discard(); }
  DraftCopy(const DraftCopy&) = delete;
  DraftCopy& operator=(const DraftCopy&) = delete;
  ~DraftCopy() { discard(); }

  // Copies the source, carries out those of the erasures that it has not had, and checks the outcome. Returns all the
  // erasures that the copy has then had.
  ErasedIds fill_from(Database& source, const ErasedIds& erasures = {}) const;

  void set_time(std::filesystem::file_time_type time) const { std::filesystem::last_write_time(path_, time); }

  // Gives it its name, in place of any file that has it.
  void finish() const;

 private:
  void discard() const;

  std::filesystem::path name_;
  std::filesystem::path path_;
};

// Waits until a file, or the list of a folder's files, is on disk.
void sync_path(const std::filesystem::path& path);

// Deletes the drafts that a crash has left in a folder.
void remove_drafts_in(const std::filesystem::path& folder);

}  // namespace ludus::store
