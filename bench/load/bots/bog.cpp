#include <algorithm>

#include "bench/load/bots/bot.hpp"
#include "common/words/solver.hpp"
#include "common/words/word_list.hpp"

namespace ludus::load {
namespace {

// Enters words that are on the board, and sooner or later is done.
class BogBot : public Bot {
 public:
  BogBot(const std::vector<std::string>& dictionary, size_t mean_words)
      : mean_words_(mean_words),
        trie_(WordList(std::vector<std::string_view>(dictionary.begin(), dictionary.end())).words()) {}

  Json choose(const Json& view, Random& random) const override {
    const Json& state = view.at("state");
    std::string letters;
    for (const Json& row : state.at("board")) {
      for (const Json& face : row) letters += face.get<std::string>().front();
    }
    const auto words = solver_.solve(Grid(letters), {});
    const Json& found = state.at("words");
    if (found.size() >= words.size() || one_in(mean_words_, random)) return {{"type", "done"}};
    const size_t start = random.below(words.size());
    for (size_t step = 0;; ++step) {
      const Json word = trie_.spelling(words[(start + step) % words.size()]);
      if (std::find(found.begin(), found.end(), word) == found.end()) return {{"type", "word"}, {"word", word}};
    }
  }

  Json empty_tally() const override { return {{"words", Json::array()}, {"points", Json::array()}, {"done", false}}; }

  void add_to_tally(Json& tally, const Json& action, const Json& reply) const override {
    if (action.at("type") == "done") {
      tally["done"] = true;
    } else {
      tally["words"].push_back(action.at("word"));
      tally["points"].push_back(reply.at("points"));
    }
  }

  void note_time(Json& tally, const Json& view) const override {
    if (view.at("phase") != "finished" || own_standing(view).at("status") == "quit") return;
    if (view.at("clock").at("ms_played") >= view.at("options").at("seconds").get<int64_t>() * 1000)
      tally["done"] = true;
  }

  Json tally_in(const Json& view) const override {
    const Json& state = view.at("state");
    return {{"words", state.at("words")},
            {"points", state.at("points")},
            {"done", own_standing(view).at("status") == "done"}};
  }

 private:
  size_t mean_words_;
  WordTrie trie_;
  mutable Solver solver_{trie_};  // only its working memory changes
};

}  // namespace

std::unique_ptr<Bot> bog_bot(const std::vector<std::string>& dictionary, size_t mean_words) {
  return std::make_unique<BogBot>(dictionary, mean_words);
}

}  // namespace ludus::load
