#include "server/words/lists/owned_lists.hpp"

#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/words/lists/rows.hpp"

namespace ludus::words {

std::optional<store::ListRow> OwnedLists::find(store::Database& database, std::string_view name) const {
  return store::load_list(database, owner, kind->id, key_of(name));
}

store::ListRow OwnedLists::named(store::Database& database, std::string_view name) const {
  auto list = find(database, name);
  if (!list)
    throw Refusal("not_found", "The {owner} has no {kind} \"{name}\".",
                  {{"owner", owner.kind}, {"kind", kind->noun}, {"name", excerpt(name)}});
  return std::move(*list);
}

void OwnedLists::save(store::Database& database, const store::ListRow& list) const {
  const store::ListUsage others = store::load_usage_besides(database, list.head);
  const int64_t most = owner.is_class() ? max_lists_per_class : max_lists_per_owner;
  if (others.lists >= most || others.bytes + list.head.bytes > max_list_bytes_per_owner) {
    throw Refusal(owner.is_server() ? "too_large" : "limit_reached",
                  "A {owner} can have {most} lists, with {mebibytes} MiB of text in all. Remove some first.",
                  {{"owner", owner.kind}, {"most", most}, {"mebibytes", max_list_bytes_per_owner / 1024 / 1024}});
  }
  store::save_list(database, list);
}

void OwnedLists::add_copy(store::Database& database, store::ListRow list, const std::string& name) const {
  if (find(database, name)) {
    throw Refusal("name_taken", "That {owner} already has a {kind} called \"{name}\". Give the copy another name.",
                  {{"owner", owner.kind}, {"kind", kind->noun}, {"name", name}});
  }
  list.head.owner = owner;
  list.head.key = key_of(name);
  list.head.name = name;
  save(database, list);
}

store::ListRow OwnedLists::remove(store::Database& database, std::string_view name) const {
  store::ListRow list = named(database, name);
  store::delete_list(database, list.head.id);
  return list;
}

std::vector<store::ListOwner> owners_for_class(const std::string& class_id, const std::string& teacher) {
  return {store::ListOwner::school_class(class_id), store::ListOwner::teacher(teacher), store::ListOwner::server()};
}

std::vector<store::ListHead> catalogue_of(store::Database& database, std::span<const store::ListOwner> owners) {
  // Just after an upgrade, some lists have never been read. One request reads only so much of them for their counts.
  int64_t bytes_to_read = latin::max_vocabulary_bytes;
  std::vector<store::ListHead> heads;
  for (const store::ListOwner& owner : owners) {
    for (store::ListHead& head : store::load_list_heads(database, owner)) {
      if (head.reader == 0 && head.bytes <= bytes_to_read) {
        bytes_to_read -= head.bytes;
        auto row = store::load_list(database, owner, head.kind, head.key);
        if (row && row->reading.empty()) row = read_anew(std::move(*row));
        if (row) head = row->head;
      }
      heads.push_back(std::move(head));
    }
  }
  return heads;
}

}  // namespace ludus::words
