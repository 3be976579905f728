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

  // The table, and then the stack from its top.
  std::vector<Coloured> deal(Random& random) const;

 private:
  using Forms = std::map<latin::Slot, std::vector<std::string>>;

  // What a deal holds so far.
  struct Progress {
    std::set<std::string> used;
    size_t next_topic = 0;
  };

  void require_enough() const;
  std::vector<std::string> choose_group(bool is_aimed, Random& random, Progress& progress) const;
  std::vector<std::string> choose_aimed_group(Random& random, Progress& progress) const;
  std::array<latin::Slot, group_size> choose_slots(const Forms& forms, Random& random) const;
  std::optional<std::string> unused_text(std::span<const std::string> forms, size_t start,
                                         std::set<std::string>& used) const;
  bool would_be_a_group(std::span<const Coloured> three) const;

  Level level_;
  tiles::Words words_;
  Forms forms_;
  std::vector<Forms> topics_;  // those of the focus that the level and the words have
};

}  // namespace ludus::games::parimpar
