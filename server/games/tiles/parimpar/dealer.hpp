#pragma once

#include <map>
#include <set>

#include "server/games/tiles/parimpar/group.hpp"
#include "server/games/tiles/parimpar/level.hpp"

namespace ludus::games::parimpar {

inline constexpr size_t dealt_tiles = 36;
inline constexpr size_t longest_dealt_verb = 22;

// A tile before its readings are looked up.
struct Coloured {
  std::string text;
  Colour colour = Colour::red;
};

// Makes deals that can be cleared. With a focus, every other group is of one of its topics, in turn.
class Dealer {
 public:
  // Throws a `bad_option` Refusal that says what the words lack.
  Dealer(Level level, tiles::Words words, const tiles::Focus& focus = {});

  // The level without the tenses, moods and voices that no verb has, and the names of those.
  const Level& level() const { return level_; }
  const std::vector<std::string>& left_out() const { return left_out_; }

  // Sentences that say how it has fitted the game to few words.
  std::vector<std::string> adjustments() const;

  // The table, and then the stack from its top.
  std::vector<Coloured> deal(Random& random) const;

 private:
  // It points into its lexicon, since only a few of thousands are ever written out.
  struct Form {
    const std::string* stem;
    const std::string* ending;
  };
  using Forms = std::map<latin::Slot, std::vector<Form>>;

  // What a deal holds so far.
  struct Progress {
    std::multiset<std::string> used;
    size_t next_topic = 0;
  };

  void gather_forms(const tiles::Focus& focus);
  bool is_met(const latin::Reading& reading) const;
  void fit_level();
  size_t count_spellings() const;
  size_t tile_count() const;
  std::string text_of(const Form& form) const { return words_.shown(*form.stem + *form.ending); }
  std::vector<std::string> choose_group(bool is_aimed, Random& random, Progress& progress) const;
  std::vector<std::string> choose_aimed_group(Random& random, Progress& progress) const;
  std::array<latin::Slot, group_size> choose_slots(const Forms& forms, Random& random) const;
  std::string take_least_used(std::span<const Form> forms, Random& random, Progress& progress) const;
  bool would_be_a_group(std::span<const Coloured> three) const;

  Level level_;
  tiles::Words words_;
  Forms forms_;
  std::vector<Forms> topics_;  // those of the focus that the level and the words have
  size_t spellings_ = 0;       // the different ones, up to a deal's tiles
  std::vector<std::string> left_out_;
};

}  // namespace ludus::games::parimpar
