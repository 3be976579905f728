#pragma once

// Lists to and from their rows. All of this is slow, and belongs on a pool.

#include "server/store/lists.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::words {

// Names that differ only in letter case have the same key.
std::string key_of(std::string_view name);

store::ListRow row_of(const store::ListOwner& owner, const ListKind& kind, const List& list);

// Only a row that has never had a reading makes this run the reader.
List list_in(const store::ListRow& row);
ListSource source_in(const store::ListRow& row);

// The row with today's reading of its text and corrections, and a note that says so. If the reader fails, the note has
// the cause, and any earlier reading stays.
store::ListRow read_anew(store::ListRow row);

const ListKind& kind_of(const store::ListHead& head);

}  // namespace ludus::words
