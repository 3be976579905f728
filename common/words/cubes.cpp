#include "common/words/cubes.hpp"

#include <vector>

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

}  // namespace ludus
