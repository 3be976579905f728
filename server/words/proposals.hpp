#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/games/library.hpp"
#include "server/store/proposals.hpp"
#include "server/store/stored.hpp"

namespace ludus::words {

inline constexpr size_t max_proposals = 10'000;
inline constexpr size_t max_admins_words = 10'000;

// The single words that are in or out of the dictionaries by a ruling: those that players have proposed for Bog, and
// those that the admin has added to both word games or banned from them. A word is one or the other, and the admin's
// say is final. A change holds at once, and is undone if its commit fails.
class Proposals {
 public:
  using ByWord = std::map<std::string, store::ProposalRow, std::less<>>;

  Proposals(Runtime& runtime, store::Store& store, store::Stored<games::Library>& library);

  const ByWord& all() const { return *by_word_; }
  static bool is_admins(const store::ProposalRow& row) { return row.status == "added" || row.status == "banned"; }

  // These throw a Refusal.
  const store::ProposalRow& named(std::string_view word) const;
  void add(const std::string& word);
  void rule(const std::string& word, bool is_approved);
  void remove(const std::string& word);
  void check_admins_ruling(const std::string& word, bool is_added) const;
  void rule_as_admin(const std::string& word, bool is_added);
  void forget_admins(const std::string& word);

 private:
  void change(const std::string& word, const std::optional<store::ProposalRow>& row);
  size_t count_admins() const { return library_->added_words().size() + library_->banned_words().size(); }
  WordList words_that_are(std::initializer_list<std::string_view> statuses) const;
  games::Library library_after_change(std::initializer_list<std::string_view> statuses) const;

  Runtime& runtime_;
  store::Stored<games::Library>& library_;
  store::Stored<ByWord> by_word_;
};

}  // namespace ludus::words
