#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "server/store/database.hpp"

// Whole copies of a database. These throw StorageError, or filesystem_error.
namespace ludus::store {

// The folder of copies beside a database.
std::filesystem::path backups_folder(const std::filesystem::path& database);

// The day in the server's time zone, as it stands in the names of copies.
std::string date_for_names(WallTime time);

std::filesystem::path daily_copy_of(const std::filesystem::path& database, WallTime day);

// The daily copies, the oldest first. Any that a wrong clock has dated after today count as the oldest.
std::vector<std::filesystem::path> daily_copies(const std::filesystem::path& database, WallTime now);

// The folder of copies, and the folders of replaced databases in it.
std::vector<std::filesystem::path> folders_of_copies(const std::filesystem::path& database);

// The databases that the server has put into one of those.
std::vector<std::filesystem::path> own_copies_in(const std::filesystem::path& folder,
                                                 const std::filesystem::path& database);

// Whether it could be restored and started on. That reads every page.
bool is_sound_copy(const std::filesystem::path& copy);

// Throws Damage if the end of the file has been cut off. SQLite would fill up its last page with zeros.
void require_whole(Database& database, const std::filesystem::path& file);

// Moves the daily copies and the log of a database that is gone to a folder of their own, which it returns. Those of
// a new database would otherwise replace them.
std::filesystem::path set_aside_remains(const std::filesystem::path& database, WallTime now);

// Copies the database as it stands at one moment, while others may go on writing to it. The copy is one file, which
// appears only once it is whole, checked and on disk. No copy is made that would leave the disk nearly full.
void copy_database(const std::filesystem::path& from, const std::filesystem::path& to);

// Makes a copy the database, and returns the folder to which it has moved the former one, if there was one. What
// has been erased or revoked stays so. It changes nothing unless the copy is sound. No server may be using the
// database.
std::optional<std::filesystem::path> restore_database(const std::filesystem::path& copy,
                                                      const std::filesystem::path& database, WallTime now);

}  // namespace ludus::store
