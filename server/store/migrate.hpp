#pragma once

#include "common/files/embedded.hpp"
#include "server/store/database.hpp"

namespace ludus::embedded {
// The files of migrations/, in order. A database's format version is the number of them that it has had.
EmbeddedFiles migrations();
}  // namespace ludus::embedded

namespace ludus::store {

// Sets the database up for durable writes and applies the migrations that it lacks, each in a transaction. Throws
// StorageError, having changed nothing, if it belongs to another program or a newer release.
void migrate(Database& database, EmbeddedFiles migrations);

// Makes the smallest write that reaches the disk.
void touch(Database& database);

}  // namespace ludus::store
