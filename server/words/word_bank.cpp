#include "server/words/word_bank.hpp"

#include "server/words/lists/rereader.hpp"

namespace ludus::words {

WordBank::WordBank(Runtime& runtime, store::Store& store, bool trusts_players)
    : store_(store),
      library_(store, trusts_players ? games::Library::built_in().trusting_players() : games::Library::built_in()),
      targets_(runtime, store, library_),
      dictionaries_(runtime, store, library_),
      proposals_(runtime, store, library_) {
  for (const ListKind* kind : list_kinds) reread_outdated_lists(runtime, store, *kind);
}

Awaited<games::Library> WordBank::library_for_room(const Json& options) {
  if (!names_a_list(options)) return Awaited<games::Library>::ready(*library_);
  const auto load = [this, options, library = *library_](store::Database& db) {
    return lists_.with_servers_lists(db, options, library);
  };
  return store_.reading(load, Pool::rooms);
}

}  // namespace ludus::words
