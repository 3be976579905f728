#include "common/words/cubes.hpp"

#include <numeric>

namespace ludus {
namespace {

// Each is the six faces of a cube, with q for qu. Changing them or their order would change the deal of every seed.
constexpr auto sixteen_cubes =
    std::to_array<std::string_view>({"aaeegn", "abbjoo", "achops", "affkps", "aoottw", "cimotu", "deilrx", "delrvy",
                                     "distty", "eeghnw", "eeinsu", "ehrtvw", "eiosst", "elrtty", "himnqu", "hlnnrz"});
constexpr auto twenty_five_cubes = std::to_array<std::string_view>(
    {"aaafrs", "aaeeee", "aafirs", "adennn", "aeeeem", "aeegmu", "aegmnn", "afirsy", "bjkqxz",
     "ccnstw", "ceiilt", "ceilpt", "ceipst", "ddlnor", "dhhlor", "dhhnot", "dhlnor", "eiiitt",
     "emottt", "ensssu", "fiprsy", "gorrvw", "hiprry", "nootuw", "ooottu"});

// Their letters follow Latin prose. The rarer consonants are a little more frequent than there, so that a board is
// about as rich as an English one. docs/measurements.md compares them.
constexpr auto sixteen_latin_cubes =
    std::to_array<std::string_view>({"aaeiou", "aeeiou", "aeiiou", "aeiiuu", "aeioqu", "aeiosu", "bdfghn", "bdmnqt",
                                     "bmprsx", "cdlmnr", "clnrst", "cmnrst", "cmpstx", "eeiiuu", "fgpqst", "hlnprt"});
constexpr auto twenty_five_latin_cubes = std::to_array<std::string_view>(
    {"aaeiou", "aeeiou", "aeeiuu", "aeiiou", "aeiiou", "aeiiou", "aeiiuu", "aeioqu", "aeiosu",
     "aeirtu", "bdfghn", "bdlmst", "bdmnqt", "bmprsx", "cdlmnr", "clnrst", "clpqrt", "cmnrst",
     "cmnrst", "cmpstx", "eeiiuu", "ehlmns", "fgnrst", "fgpqst", "hlnprt"});

template <size_t Count>
Grid roll(std::array<std::string_view, Count> cubes, Random& random) {
  std::string letters;
  for (size_t left = Count; left > 0; --left) {
    std::swap(cubes[random.below(left)], cubes[left - 1]);
    letters += cubes[left - 1][random.below(6)];
  }
  return Grid(letters);
}

}  // namespace

Grid roll_cubes(size_t side, Random& random) {
  return side == 4 ? roll(sixteen_cubes, random) : roll(twenty_five_cubes, random);
}

Grid roll_latin_cubes(size_t side, Random& random) {
  return side == 4 ? roll(sixteen_latin_cubes, random) : roll(twenty_five_latin_cubes, random);
}

const LetterCounts& latin_letter_counts() {
  static constexpr LetterCounts counts{78, 24, 42, 32, 100, 18, 20, 14, 116, 0, 0,  36, 54,  // a to m
                                       62, 52, 34, 22, 60,  66, 70, 88, 0,   0, 12, 0,  0};  // n to z
  return counts;
}

Grid draw_letters(size_t side, const LetterCounts& letter_counts, Random& random) {
  LetterCounts up_to{};
  std::partial_sum(letter_counts.begin(), letter_counts.end(), up_to.begin());
  std::string letters(side * side, 'a');
  for (char& letter : letters) {
    // As a fraction of the total, so that a few words more or less in the dictionary seldom change a seed's board.
    const uint64_t drawn = (random.next() >> 32U) * up_to.back() >> 32U;
    letter = static_cast<char>('a' + (std::ranges::upper_bound(up_to, drawn) - up_to.begin()));
  }
  return Grid(letters);
}

}  // namespace ludus
