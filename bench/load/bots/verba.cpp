#include "bench/load/bots/bot.hpp"

namespace ludus::load {
namespace {

// Guesses, so that most questions come back.
class VerbaBot : public Bot {
 public:
  Json choose(const Json& view, Random& random) const override {
    const Json& question = view.at("state").at("question");
    Json action = {{"type", "answer"}, {"question", question.at("id")}};
    if (const Json& choices = question.at("choices"); choices.is_null()) {
      action["text"] = any_of(std::array{"king", "to carry", "puella", ""}, random);
    } else {
      action["choice"] = random.below(choices.size());
    }
    return action;
  }

  Json empty_tally() const override { return {{"score", 0}, {"last", nullptr}}; }

  // Only first tries score, so the latest verdict is tallied too.
  void add_to_tally(Json& tally, const Json& /*action*/, const Json& reply) const override {
    tally["score"] = tally["score"].get<int64_t>() + reply.at("points").get<int64_t>();
    tally["last"] = gist_of(reply);
  }

  Json tally_in(const Json& view) const override {
    const Json& state = view.at("state");
    return {{"score", state.at("score")}, {"last", state.at("last").is_null() ? Json() : gist_of(state.at("last"))}};
  }

 private:
  // No two verdicts in a row have the same, even on one question.
  static Json gist_of(const Json& verdict) {
    Json gist;
    for (const char* field : {"question", "given", "result", "points", "comes_back"}) gist[field] = verdict.at(field);
    return gist;
  }
};

}  // namespace

std::unique_ptr<Bot> verba_bot() { return std::make_unique<VerbaBot>(); }

}  // namespace ludus::load
