#include "server/store/scrub.hpp"

#include <spdlog/spdlog.h>

#include "server/store/copies.hpp"
#include "server/store/draft_copy.hpp"

namespace ludus::store {

namespace fs = std::filesystem;

namespace {

void scrub_copy(const fs::path& copy, const ErasedIds& erasures) {
  const DraftCopy draft(copy);
  const auto made = fs::last_write_time(copy);
  {
    Database source(copy, Database::Access::read);
    // The log of a replaced database may hold pages from before an erasure.
    if (erasures.without(ErasedIds::in(source)).is_empty() && !has_log(copy)) return;
    require_whole(source, copy);
    draft.fill_from(source, erasures);
  }
  // The log is folded in first, or a crash could leave it beside the new file, or leave the old file without it.
  if (fs::exists(copy.string() + "-wal")) {
    Database(copy, Database::Access::write).run_script("PRAGMA journal_mode = DELETE");
  }
  draft.set_time(made);
  draft.finish();
  spdlog::info("Carried out the erasures in {}.", copy.string());
}

// Nothing can restore or scrub such a file. One that a restore has set aside stays until somebody in it is erased,
// since newer rows may yet be saved from it.
void delete_if_it_may_hold_names(const fs::path& copy, const ErasedIds& erasures, const StorageError& cause) {
  if (!erasures.without(ErasedIds::beside(copy)).erases_names()) return;
  for (const char* suffix : {"-shm", "-wal", "-journal", ""}) fs::remove(copy.string() + suffix);
  spdlog::warn("Deleted {}, which may hold erased names, and can be neither scrubbed nor restored: {}.", copy.string(),
               cause.what());
}

void scrub_or_delete(const fs::path& copy, const ErasedIds& erasures) {
  try {
    // SQLite would take it for a new database, and delete its log.
    if (!fs::exists(copy) || fs::is_empty(copy)) throw Damage("the file is empty");
    scrub_copy(copy, erasures);
  } catch (const Damage& damage) {
    delete_if_it_may_hold_names(copy, erasures, damage);
  }
}

}  // namespace

void scrub_copies(const fs::path& database) {
  Database live(database, Database::Access::read);
  const ErasedIds erasures = ErasedIds::in(live);
  if (erasures.is_empty()) return;
  std::string failure;
  for (const fs::path& folder : folders_of_copies(database)) {
    remove_drafts_in(folder);
    for (const fs::path& copy : own_copies_in(folder, database)) {
      try {
        scrub_or_delete(copy, erasures);
      } catch (const std::runtime_error& error) {
        failure = fmt::format("{}: {}", copy.string(), error.what());
      }
    }
  }
  if (!failure.empty()) throw Unavailable(failure);
}

}  // namespace ludus::store
