#include <algorithm>
#include <map>

#include "bench/load/bots/bot.hpp"
#include "bench/load/fault.hpp"

namespace ludus::load {
namespace {

struct Clue {
  std::string probe;
  bool is_odd = false;

  bool allows(const std::string& target) const {
    size_t same = 0;
    for (size_t place = 0; place < probe.size(); ++place) same += probe[place] == target[place] ? 1 : 0;
    return same < probe.size() && (same % 2 == 1) == is_odd;
  }
};

// Plays any target that fits all its answers so far.
class TargetWordBot : public Bot {
 public:
  explicit TargetWordBot(const std::vector<std::string>& targets) {
    for (const std::string& word : targets) by_length_[word.size()].push_back(word);
  }

  bool has_turn(const Json& view) const override { return view.at("state").at("turn") == view.at("you"); }

  Json choose(const Json& view, Random& random) const override {
    const Json& probes = own_standing(view).at("probes");
    std::vector<Clue> clues;
    for (const Json& probe : probes) clues.push_back({probe.at("word"), probe.at("result") == "odd"});
    const std::vector<std::string>& words = by_length_.at(view.at("state").at("length").get<size_t>());
    const size_t start = random.below(words.size());
    for (size_t step = 0; step < words.size(); ++step) {
      const std::string& word = words[(start + step) % words.size()];
      if (std::ranges::all_of(clues, [&word](const Clue& clue) { return clue.allows(word); })) {
        return {{"type", "probe"}, {"word", word}};
      }
    }
    fault("no target fits the answers {}", to_text(probes));
  }

  Json choose_out_of_turn(const Json& /*view*/, Random& random) const override {
    return {{"type", "notes"}, {"position", 0}, {"crossed", std::string(1, static_cast<char>('a' + random.below(26)))}};
  }

  Json empty_tally() const override { return {{"probes", Json::array()}, {"crossed", ""}}; }

  void add_to_tally(Json& tally, const Json& action, const Json& reply) const override {
    if (action.at("type") == "notes") {
      tally["crossed"] = action.at("crossed");
    } else {
      tally["probes"].push_back({{"word", action.at("word")}, {"result", reply.at("result")}});
    }
  }

  Json tally_in(const Json& view) const override {
    return {{"probes", own_standing(view).at("probes")}, {"crossed", view.at("state").at("notes").at(0).at("crossed")}};
  }

 private:
  std::map<size_t, std::vector<std::string>> by_length_;
};

}  // namespace

std::unique_ptr<Bot> target_word_bot(const std::vector<std::string>& targets) {
  return std::make_unique<TargetWordBot>(targets);
}

}  // namespace ludus::load
