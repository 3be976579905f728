#pragma once

#include "common/files/embedded.hpp"
#include "server/store/database.hpp"

namespace ludus::embedded {
// The files of migrations/, in order. A database's format version is the number of them that it has had.
EmbeddedFiles migrations();
}  // namespace ludus::embedded

namespace ludus::store {

// The database's format version, or 0 if it is empty. Throws StorageError if it belongs to another program or a newer
// release.
size_t format_of(Database& database, EmbeddedFiles migrations);

// Sets the database up for durable writes and applies the migrations that it lacks, each in a transaction. It
// changes nothing if format_of throws.
void migrate(Database& database, EmbeddedFiles migrations);

// Makes the smallest write that reaches the disk.
void touch(Database& database);

}  // namespace ludus::store
