#include "server/words/lists/list_loader.hpp"

#include <algorithm>

#include "protocol/fields.hpp"
#include "server/words/lists/owned_lists.hpp"
#include "server/words/lists/rows.hpp"

namespace ludus::words {

bool names_a_list(const Json& options) {
  return std::ranges::any_of(list_kinds, [&options](const ListKind* kind) {
    return !Fields::of_options(options).text(kind->id).value_or("").empty();
  });
}

games::Library ListLoader::with_chosen_lists(store::Database& database, std::span<const store::ListOwner> owners,
                                             const Json& options, games::Library library) {
  for (const ListKind* kind : list_kinds) {
    const auto name = Fields::of_options(options).text(kind->id);
    if (!name) continue;
    for (const store::ListOwner& owner : owners) {
      const auto row = OwnedLists{owner, kind}.find(database, *name);
      if (!row) continue;
      library = ready(*row)(library);
      break;
    }
  }
  return library;
}

// The lock is not held during the slow part, so that no room can keep a lesson waiting.
ListKind::Addition ListLoader::ready(const store::ListRow& row) {
  const std::pair key(row.head.id, row.head.reader);
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = std::ranges::find(latest_, key, &Ready::id_and_reader); found != latest_.end()) {
      latest_.splice(latest_.begin(), latest_, found);
      return found->add_to;
    }
  }
  ListKind::Addition add_to = kind_of(row.head).ready_to_play(list_in(row));
  const std::scoped_lock lock(mutex_);
  latest_.push_front({key, add_to});
  if (latest_.size() > max_lists_kept_ready) latest_.pop_back();
  return add_to;
}

}  // namespace ludus::words
