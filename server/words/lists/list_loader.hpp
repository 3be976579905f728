#pragma once

#include "server/runtime/recently_used.hpp"
#include "server/store/lists.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::words {

inline constexpr size_t max_lists_kept_ready = 8;

// Whether a game with these options needs a stored list. Throws a `bad_option` Refusal.
bool names_a_list(const Json& options);

// Loads lists when games need them. It keeps the last few ready, since a whole class may each open a room with the
// same one. Any thread can use it.
class ListLoader {
 public:
  // The library with the lists that the options name, each from the first owner who has one of that name. Slow.
  games::Library with_chosen_lists(store::Database& database, std::span<const store::ListOwner> owners,
                                   const Json& options, games::Library library);

  // A room outside lessons has only the server's lists.
  games::Library with_servers_lists(store::Database& database, const Json& options, games::Library library) {
    return with_chosen_lists(database, std::array{store::ListOwner::server()}, options, std::move(library));
  }

 private:
  using IdAndReader = std::pair<int64_t, int64_t>;

  ListKind::Addition ready(const store::ListRow& row);

  RecentlyUsed<IdAndReader, ListKind::Addition, max_lists_kept_ready> ready_;
};

}  // namespace ludus::words
