#pragma once

#include <filesystem>

namespace ludus::store {

// Gives each of the server's own copies the erasures that the database has had. A copy is replaced by a duplicate that
// has been scrubbed and checked, in the same format. Each copy lists what it has had, so this also finishes what a
// crash has cut short. It tries every copy, and then throws Unavailable if one is left to do.
void scrub_copies(const std::filesystem::path& database);

}  // namespace ludus::store
