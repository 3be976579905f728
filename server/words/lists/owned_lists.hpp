#pragma once

#include "server/store/lists.hpp"
#include "server/words/lists/list.hpp"

namespace ludus::words {

inline constexpr int64_t max_lists_per_owner = 1000;
inline constexpr int64_t max_lists_per_class = 100;
inline constexpr int64_t max_list_bytes_per_owner = int64_t{100} * 1024 * 1024;

// One owner's lists of one kind. They are only in the database, so a change is made inside a write, where it sees all
// the changes before it. A function that throws a Refusal has written nothing.
struct OwnedLists {
  store::ListOwner owner;
  const ListKind* kind = nullptr;

  std::optional<store::ListRow> find(store::Database& database, std::string_view name) const;
  store::ListRow named(store::Database& database, std::string_view name) const;

  // It replaces a list of that name.
  void save(store::Database& database, const store::ListRow& list) const;

  // It takes another owner's list as it is, and replaces nothing.
  void add_copy(store::Database& database, store::ListRow list, const std::string& name) const;

  // Gives what it has removed.
  store::ListRow remove(store::Database& database, std::string_view name) const;
};

// Those whose lists a class can play. A list hides any of its name further on.
std::vector<store::ListOwner> owners_for_class(const std::string& class_id, const std::string& teacher);

// The lists of those owners in turn, each owner's by name.
std::vector<store::ListHead> catalogue_of(store::Database& database, std::span<const store::ListOwner> owners);

}  // namespace ludus::words
