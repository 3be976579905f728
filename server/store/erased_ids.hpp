#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "server/store/database.hpp"

namespace ludus::store {

// What has been erased or revoked for good: ids and hashes, never names. Each database lists what it has had. The same
// list is in a file beside the live one, which a restore leaves in place.
class ErasedIds {
 public:
  using Ids = std::set<std::string>;

  static constexpr const char* classes = "class";
  static constexpr const char* pupils = "pupil";
  static constexpr const char* players = "player";         // with all that they hold
  static constexpr const char* shared_players = "shared";  // PLAYER@PUPIL: somebody else has used that player too
  static constexpr const char* results = "result";         // PLAYER@TIME, of a shared player
  static constexpr const char* tokens = "token";           // hashes
  static constexpr const char* keys = "key";               // hashes
  static constexpr const char* cards = "card";             // hashes

  static std::filesystem::path file_beside(const std::filesystem::path& database);

  // Both are empty if there is no such table or file. All these throw StorageError, or filesystem_error.
  static ErasedIds in(Database& database);
  static ErasedIds beside(const std::filesystem::path& database);

  void add_to(Database& database) const;
  void add_beside(const std::filesystem::path& database) const;

  const Ids& of(const std::string& kind) const;
  void add(const std::string& kind, const std::string& id) { by_kind_[kind].insert(id); }
  ErasedIds without(const ErasedIds& other) const;
  bool is_empty() const { return by_kind_.empty(); }
  bool erases_names() const { return !of(classes).empty() || !of(pupils).empty(); }

 private:
  std::map<std::string, Ids> by_kind_;
};

}  // namespace ludus::store
