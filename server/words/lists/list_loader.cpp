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

ListKind::Addition ListLoader::ready(const store::ListRow& row) {
  return ready_.find_or_make({row.head.id, row.head.reader},
                             [&row] { return kind_of(row.head).ready_to_play(list_in(row)); });
}

}  // namespace ludus::words
