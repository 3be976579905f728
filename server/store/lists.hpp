#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"

namespace ludus::store {

struct ListOwner {
  static ListOwner server() { return {"server", ""}; }
  static ListOwner teacher(std::string id) { return {"teacher", std::move(id)}; }
  static ListOwner school_class(std::string id) { return {"class", std::move(id)}; }

  bool is_server() const { return kind == "server"; }
  bool is_class() const { return kind == "class"; }

  std::string kind;
  std::string id;
};

// The short columns of a list. Migration 7 says what each is for.
struct ListHead {
  int64_t id = 0;
  ListOwner owner;
  std::string kind;
  std::string key;
  std::string name;
  int64_t reader = 0;
  int64_t bytes = 0;
  std::string summary;
};

struct ListRow {
  ListHead head;
  std::string settings;
  std::string text;
  std::string reading;
};

// How much an owner has.
struct ListUsage {
  int64_t lists = 0;
  int64_t bytes = 0;
};

std::vector<ListHead> load_list_heads(Database& database, const ListOwner& owner);  // by key
std::optional<ListHead> load_list_head(Database& database, const ListOwner& owner, const std::string& kind,
                                       const std::string& key);
std::optional<ListRow> load_list(Database& database, const ListOwner& owner, const std::string& kind,
                                 const std::string& key);
ListUsage load_usage_besides(Database& database, const ListHead& list);

// The first list after that id which is of that kind, and which an earlier reader has read.
std::optional<ListRow> load_next_outdated_list(Database& database, const std::string& kind, int64_t reader,
                                               int64_t after);

// It replaces any list of that owner, kind and key, and gives the row a new id.
void save_list(Database& database, const ListRow& list);

// It does nothing if the list has been replaced or deleted since it was loaded.
void update_reading(Database& database, const ListRow& list);

void delete_list(Database& database, int64_t id);

}  // namespace ludus::store
