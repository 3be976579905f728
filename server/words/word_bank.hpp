#pragma once

#include "server/words/dictionary_loader.hpp"
#include "server/words/lists/list_loader.hpp"
#include "server/words/proposals.hpp"
#include "server/words/server_targets.hpp"

namespace ludus::words {

// All the words that the server has been given. Those that any move may need are in memory. Vocabularies and named
// target lists stay in the database until a game needs one.
class WordBank {
 public:
  // If the players own the server, a word that they propose is approved at once. Throws StorageError.
  WordBank(Runtime& runtime, store::Store& store, bool trusts_players);
  WordBank(const WordBank&) = delete;
  WordBank& operator=(const WordBank&) = delete;

  const games::Library& library() const { return *library_; }
  ServerTargets& targets() { return targets_; }
  DictionaryLoader& dictionaries() { return dictionaries_; }
  Proposals& proposals() { return proposals_; }
  ListLoader& lists() { return lists_; }

  // A room with these options may need a list of the server's, which has to be loaded first.
  Awaited<games::Library> library_for_room(const Json& options);

 private:
  store::Store& store_;
  store::Stored<games::Library> library_;  // new deals and moves are judged by it
  ServerTargets targets_;
  DictionaryLoader dictionaries_;
  Proposals proposals_;
  ListLoader lists_;
};

}  // namespace ludus::words
