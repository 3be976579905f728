#pragma once

#include "common/files/files.hpp"
#include "protocol/data_folder.hpp"

// What the program does with a data folder besides serving it. These throw std::exception, with one line for the admin.
namespace ludus {

// Makes the folder if need be, and keeps any other server out of it.
FileLock claim(const DataFolder& folder);

// Asks the folder's running server whether it is well.
void check_health(const DataFolder& folder);

// Puts a backup in the place of the folder's database. "-" reads it from standard input.
void restore(const DataFolder& folder, const std::string& backup);

// What the admin can do about a damaged database.
std::string advice_on_damage(const DataFolder& folder);

}  // namespace ludus
