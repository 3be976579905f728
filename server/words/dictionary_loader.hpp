#pragma once

#include <deque>
#include <functional>
#include <future>
#include <map>
#include <string>

#include "common/text/decode.hpp"
#include "common/words/dictionary_file.hpp"
#include "server/games/library.hpp"
#include "server/store/stored.hpp"

namespace ludus::words {

inline constexpr size_t max_word_lists = 4;

// Changes Bog's dictionaries without holding up a room: a list is read on the pool, and stored a small part at a time.
// It comes into use with the commit after its last part. One change is made at a time, in the order asked.
class DictionaryLoader {
 public:
  struct Loaded {
    std::string name;
    std::shared_ptr<const games::Dictionary> dictionary;
    std::map<std::string, Dropped> dropped;
  };

  // Called once the change is stored or has failed, with a function that gives the outcome or throws a Refusal.
  using Done = std::function<void(const std::function<Loaded()>&)>;

  DictionaryLoader(Runtime& runtime, store::Store& store, store::Stored<games::Library>& library);

  void replace(EncodedText file, Done done);
  void restore_built_in(Done done);

  // Keeps a list for rooms to choose by its name. The oldest makes room.
  void add_word_list(EncodedText file, Done done);

 private:
  struct Job {
    std::shared_ptr<const EncodedText> file;  // null to restore
    Loaded loaded;                            // a word list gets its name when it has been read
    Done done;
  };

  // A job's steps, in order.
  void enqueue(Job job);
  void read();
  void store_part(size_t offset);
  void put_in_use();
  void finish(const std::exception_ptr& failure);
  void sweep();

  void once_stored(Task next);

  Runtime& runtime_;
  store::Store& store_;
  store::Stored<games::Library>& library_;
  std::deque<Job> jobs_;                // the first is under way
  std::deque<std::string> word_lists_;  // oldest first
  int64_t last_version_;
};

}  // namespace ludus::words
