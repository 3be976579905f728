#pragma once

#include <filesystem>
#include <string>

#include "server/store/database.hpp"

// Whole copies of a database. These throw StorageError, or filesystem_error.
namespace ludus::store {

// The folder of copies beside a database.
std::filesystem::path backups_folder(const std::filesystem::path& database);

// The day in the server's time zone, as it stands in the names of copies.
std::string date_for_names(WallTime time);

// Copies the database as it stands at one moment, while others may go on writing to it. The copy is one file, which
// appears only once it is whole, checked and on disk. No copy is made that would leave the disk nearly full.
void copy_database(const std::filesystem::path& from, const std::filesystem::path& to);

// Makes a copy the database, and returns the folder to which it has moved the former one, if there was one. It changes
// nothing unless the copy is sound. No server may be using the database.
std::optional<std::filesystem::path> restore_database(const std::filesystem::path& copy,
                                                      const std::filesystem::path& database, WallTime now);

}  // namespace ludus::store
