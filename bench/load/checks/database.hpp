#pragma once

#include <filesystem>

namespace ludus::load {

// Raises a fault unless a stopped server's database is sound, and holds just that many games, all of them finished.
void audit_database(const std::filesystem::path& file, size_t games);

}  // namespace ludus::load
