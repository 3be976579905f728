#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/rooms/current_library.hpp"
#include "server/store/proposals.hpp"

namespace ludus::rooms {

inline constexpr size_t max_proposals = 10'000;

// The words that players have proposed for Bog. A change holds at once, and is undone if its commit fails.
class Proposals {
 public:
  using ByWord = std::map<std::string, store::ProposalRow, std::less<>>;

  Proposals(Runtime& runtime, store::Store& store, CurrentLibrary& library);

  const ByWord& all() const { return by_word_; }

  // These throw a Refusal.
  const store::ProposalRow& named(std::string_view word) const;
  void add(const std::string& word);
  void rule(const std::string& word, bool is_approved);
  void remove(const std::string& word);

 private:
  void change(const std::string& word, const std::optional<store::ProposalRow>& row);
  std::optional<store::ProposalRow> put(const std::string& word, const std::optional<store::ProposalRow>& row);
  games::Library library_with_approved_words() const;

  Runtime& runtime_;
  store::Store& store_;
  CurrentLibrary& library_;
  ByWord by_word_;
};

}  // namespace ludus::rooms
