// A boardspec on the first line, and words to look for on the others, as `bog -b` takes them.

#include <algorithm>
#include <optional>
#include <set>

#include "common/text/ascii.hpp"
#include "common/words/path.hpp"
#include "common/words/solver.hpp"
#include "tests/fuzz/target.hpp"

namespace ludus::fuzz {
namespace {

// On a board of one letter, the search for a longer word that is not there takes seconds.
constexpr size_t longest_sought = 9;

bool are_neighbours(const Grid& grid, int one, int other) {
  const int side = static_cast<int>(grid.side());
  return std::abs(one / side - other / side) <= 1 && std::abs(one % side - other % side) <= 1;
}

bool spells(const Grid& grid, std::span<const uint8_t> path, std::string_view word, bool bare_q) {
  if (path.empty()) return word.empty();
  const std::string face = grid.face(path.front());
  return (word.starts_with(face) && spells(grid, path.subspan(1), word.substr(face.size()), bare_q)) ||
         (bare_q && face == "qu" && word.starts_with('q') && spells(grid, path.subspan(1), word.substr(1), bare_q));
}

void check_path(const Grid& grid, const Path& path, std::string_view word, PathRules rules) {
  require(std::ranges::max(path) < grid.size() && spells(grid, path, word, rules.bare_q), "a path spells its word",
          word);
  for (size_t step = 1; step < path.size(); ++step) {
    require(are_neighbours(grid, path[step - 1], path[step]), "a path moves to a neighbour", word);
    require(rules.reuse == Reuse::any || path[step - 1] != path[step], "only ++ stays on a cube", word);
  }
  require(rules.reuse != Reuse::none || std::set(path.begin(), path.end()).size() == path.size(),
          "only + and ++ come back to a cube", word);
}

void check_searches(const Grid& grid, const std::set<std::string_view>& texts) {
  std::vector<std::string_view> words;
  std::ranges::copy_if(texts, std::back_inserter(words), is_lower_letters);
  const WordTrie trie(words);
  Solver solver(trie);
  for (const Reuse reuse : {Reuse::none, Reuse::apart, Reuse::any}) {
    for (const bool bare_q : {false, true}) {
      std::multiset<std::string> solved;
      for (const WordTrie::NodeId node : solver.solve(grid, {reuse, bare_q})) solved.insert(trie.spelling(node));
      for (const std::string_view text : texts) {
        const std::optional<Path> path = find_path(grid, text, {reuse, bare_q});
        require(solved.count(std::string(text)) == (path ? 1 : 0), "the solver and the search for a path agree", text);
        if (path) check_path(grid, *path, text, {reuse, bare_q});
      }
    }
  }
}

void check_boardspec(std::string_view bytes) {
  const std::vector<std::string_view> lines = split(bytes, '\n');
  const std::string_view spec = lines.front();
  const bool is_right = (spec.size() == 16 || spec.size() == 25) && std::ranges::all_of(spec, [](char c) {
                          return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
                        });
  std::optional<Grid> grid;
  require(accepts([&] { grid.emplace(spec); }) == is_right, "a boardspec is 16 or 25 letters, and nothing else", spec);
  if (!grid) return;
  require(grid->letters() == ascii_lower(spec) && grid->side() * grid->side() == spec.size(), "the board is as typed");

  std::set<std::string_view> texts;
  for (const std::string_view line : std::span(lines).subspan(1)) texts.insert(line.substr(0, longest_sought));
  texts.erase("");
  check_searches(*grid, texts);
}

}  // namespace
}  // namespace ludus::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  ludus::fuzz::check_boardspec(ludus::fuzz::bytes_of(data, size));
  return 0;
}
