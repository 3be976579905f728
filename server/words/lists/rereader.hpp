#pragma once

#include "server/store/store.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::words {

// Once the server has started, this reads every list of that kind anew that an earlier reader has read, and stores it
// again. It takes one list at a time, on a pool that no game uses. Each is one write, so the next start goes on where a
// crash or a failed commit has stopped it. Until then a list is played as it is stored.
void reread_outdated_lists(Runtime& runtime, store::Store& store, const ListKind& kind);

}  // namespace ludus::words
