#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludus {

// A name as a row of signs, each of which may stand for some letters: "5h1t" and "s.h.i.t" are spelled alike.
class DisguisedName {
 public:
  // How freely a word may be spelled.
  struct Licence {
    bool across_gaps = false;  // spaces and punctuation may part it anywhere, and not only letter by letter
    bool doubling = false;     // a letter may be doubled, which real names do; it may always be trebled
  };

  explicit DisguisedName(std::string_view name);

  size_t size() const { return signs_.size(); }

  // Whether a word may start or end before this place: at a gap, a capital, or the edge of a number.
  bool is_edge(size_t place) const { return place == size() || signs_[place].is_edge; }

  // Whether these places hold no digit, symbol, look-alike or edge.
  bool is_plain(size_t from, size_t to) const;

  bool has_letters(size_t from, size_t to) const;

  // Whether a sign has a gap on both sides, as an initial has.
  bool stands_alone(size_t place) const;

  // The places at which a word of a to z can end if it starts at `from`.
  std::vector<size_t> ends_of(std::string_view word, size_t from, Licence licence) const;

  // Keeps these places out of every word from now on.
  void exempt(size_t from, size_t to);

 private:
  struct Sign {
    std::string letters;  // that it may stand for
    bool is_letter = false;
    bool is_disguise = false;
    bool is_edge = false;
    bool follows_gap = false;
  };

  bool continues(size_t place, char letter, size_t from, Licence licence) const;

  std::vector<Sign> signs_;
};

}  // namespace ludus
