#pragma once

#include <limits>
#include <optional>

#include "server/store/database.hpp"

namespace ludus::store {

// `secure_delete` overwrites a row where it lies. But when SQLite moves rows between pages, it can leave old copies of
// them in a page's unused middle, which no statement reaches. This overwrites that part of `count` pages, from the
// page `first`, counted from 0. It returns the next page, or nothing at the end of the file.
//
// The log must be empty, and the caller must hold the write lock. No byte that SQLite reads is changed, so neither a
// reader nor a crash is affected.
std::optional<int64_t> wipe_unused_bytes(Database& database, int64_t first = 0,
                                         int64_t count = std::numeric_limits<int32_t>::max());

}  // namespace ludus::store
