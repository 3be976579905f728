#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <unordered_set>

#include "common/words/word_list.hpp"
#include "server/games/chapters.hpp"
#include "server/games/dictionary.hpp"
#include "server/games/orders.hpp"

namespace ludus::games {

inline constexpr size_t shortest_target = 3;
inline constexpr size_t longest_target = 6;

// The targets that have been drawn. A Latin one is in capitals, with U for V, so that it is apart from the English
// word.
using UsedWords = std::unordered_set<std::string>;

// Bog's dictionaries by name: the admin's, under the name below, and the word lists that a room can choose instead.
using Dictionaries = std::map<std::string, std::shared_ptr<const Dictionary>, std::less<>>;
inline constexpr const char* admins_dictionary = "server";

// When a class was last asked about each skill. A later game has a higher number.
using LastAsked = std::map<std::string, int64_t>;

struct Vocabulary;

// A teacher's own targets.
struct TargetList {
  std::string name;
  WordList words;
  Chapters chapters;  // of those words
};

// The words that games are played with. A copy is cheap and never changes, so it can go to another thread.
class Library {
 public:
  // The lists that were compiled in.
  static const Library& built_in();

  // The built-in dictionary's words of one length, which are Target Word's probes. None is offensive.
  static const WordList& dictionary(size_t length);
  static bool is_offensive(std::string_view word);

  // Whether the word must stay off a class's screens. Its player may still play it, unless it is offensive too.
  static bool is_unfit(std::string_view word);

  // Whether no game takes the word, as it is offensive or the admin has banned it.
  bool refuses(std::string_view word) const { return is_offensive(word) || banned_words_->contains(word); }

  // The same for a probe or a target that may be any letters, and so may be a rude text that no list has.
  bool keeps_from_table(std::string_view letters) const;

  // The dictionary's words that are fit for a class, and those of them that the admin has not banned.
  static const WordList& polite_words(size_t length);
  const WordList& suggestions(size_t length) const;

  // A target list as it is kept, and the words of it that can be drawn.
  const WordList& listed_targets(size_t length) const { return *listed_targets_.at(length); }
  const WordList& targets(size_t length) const { return *targets_.at(length); }
  Library with_targets(size_t length, WordList targets) const;

  // With the list in place of the targets of every length.
  Library with_target_list(const std::shared_ptr<const TargetList>& list) const;

  Library with_vocabulary(const std::shared_ptr<const Vocabulary>& one) const {
    return with(&Library::vocabulary_, one);
  }

  // A library holds only the list that its game has chosen. These give null unless that has the name, letter case
  // aside.
  const TargetList* target_list(std::string_view name) const;
  std::shared_ptr<const Vocabulary> vocabulary(std::string_view name) const;

  // Whether the word, which must be of a target's length, is a probe in a strict game.
  bool knows(std::string_view word) const;

  const Dictionaries& dictionaries() const { return *dictionaries_; }
  Library with_dictionaries(Dictionaries all) const { return with_shared(&Library::dictionaries_, std::move(all)); }

  // The admin's, or else the built-in one.
  const Dictionary& bog_dictionary() const;

  // The proposed words that have been approved, and those that the admin has added. They are part of every Bog
  // dictionary.
  const WordList& approved_words() const { return *approved_words_; }
  Library with_approved_words(WordList words) const { return with_shared(&Library::approved_words_, std::move(words)); }
  Library with_rejected_words(WordList words) const { return with_shared(&Library::rejected_words_, std::move(words)); }

  // Whether a word that players have proposed was approved. Nothing until that is settled, or if the admin took it
  // over.
  std::optional<bool> ruling_on(std::string_view word) const;

  // What the admin has ruled for both word games.
  const WordList& added_words() const { return *added_words_; }
  const WordList& banned_words() const { return *banned_words_; }
  Library with_added_words(WordList words) const { return with_shared(&Library::added_words_, std::move(words)); }
  Library with_banned_words(WordList words) const;

  // The typed answers that the class's teacher has accepted.
  const std::vector<Ruling>& rulings() const { return *rulings_; }
  Library with_rulings(std::vector<Ruling> all) const { return with_shared(&Library::rulings_, std::move(all)); }

  const LastAsked& last_asked() const { return *last_asked_; }
  Library with_last_asked(LastAsked skills) const { return with_shared(&Library::last_asked_, std::move(skills)); }

  // Whether a proposed word is approved at once, as the players own the server.
  bool trusts_players() const { return trusts_players_; }
  Library trusting_players() const { return with(&Library::trusts_players_, true); }

 private:
  using SharedLists = std::array<std::shared_ptr<const WordList>, longest_target + 1>;  // by length

  Library() = default;

  template <class Member>
  Library with(Member Library::* member, const Member& value) const {
    Library changed = *this;
    changed.*member = value;
    return changed;
  }

  template <class Value>
  Library with_shared(std::shared_ptr<const Value> Library::* member, Value value) const {
    return with(member, std::make_shared<const Value>(std::move(value)));
  }

  void set_targets(size_t length, std::shared_ptr<const WordList> listed);

  SharedLists listed_targets_;
  SharedLists targets_;
  SharedLists suggestions_;  // null while no word is banned
  std::shared_ptr<const TargetList> target_list_;
  std::shared_ptr<const Dictionaries> dictionaries_ = std::make_shared<Dictionaries>();
  std::shared_ptr<const WordList> approved_words_ = std::make_shared<WordList>();
  std::shared_ptr<const WordList> rejected_words_ = std::make_shared<WordList>();
  std::shared_ptr<const WordList> added_words_ = std::make_shared<WordList>();
  std::shared_ptr<const WordList> banned_words_ = std::make_shared<WordList>();
  std::shared_ptr<const Vocabulary> vocabulary_;
  std::shared_ptr<const std::vector<Ruling>> rulings_ = std::make_shared<std::vector<Ruling>>();
  std::shared_ptr<const LastAsked> last_asked_ = std::make_shared<LastAsked>();
  bool trusts_players_ = false;
};

}  // namespace ludus::games
