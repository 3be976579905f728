#include "client-cli/games/bog/submissions.hpp"

#include <algorithm>
#include <map>

#include "client-cli/games/bog/answers.hpp"
#include "client-cli/games/bog/state.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::bog {
namespace {

std::string word_in(const Json& action) { return ascii_upper(action.at("word").get<std::string>()); }

std::string short_reason(const std::string& error) {
  static const std::map<std::string, std::string> reasons{{"too_short", "too short"},
                                                          {"not_on_board", "no path"},
                                                          {"repeated", "repeated"},
                                                          {"unknown_word", "unknown"},
                                                          {"not_playing", "too late"}};
  const auto found = reasons.find(error);
  return found == reasons.end() ? "refused" : found->second;
}

}  // namespace

void Submissions::enter(const std::string& word) { queue(word_action(word)); }

void Submissions::say_yes() {
  if (is_asking()) queue(question_.if_yes);
}

Texts Submissions::unsent() const {
  Texts words;
  for (const Json& action : unsent_) words.push_back(word_in(action));
  return words;
}

void Submissions::queue(Json action) {
  question_ = {};
  verdict_ = {};
  unanswered_.push_back(word_in(action));
  unsent_.push_back(std::move(action));
}

void Submissions::receive(const Json& action, const Reply& reply) {
  constexpr size_t refusals_kept = 3;
  // The host's pause overtook it.
  if (reply.error == "paused") {
    unsent_.push_back(action);
    return;
  }
  const std::string word = word_in(action);
  unanswered_.erase(std::ranges::find(unanswered_, word));
  std::erase_if(refused_, [&](const RefusedWord& earlier) { return earlier.word == word; });
  // A proposed word is in the list already, and an offensive one should not stay on the screen.
  const bool is_kept = !reply.ok() && (reply.reason.empty() || reply.reason == "latin");
  if (is_kept) refused_.push_front({.word = word, .reason = short_reason(reply.error)});
  if (refused_.size() > refusals_kept) refused_.pop_back();

  Answer answer = answer_to(action, reply);
  if (!answer.if_yes.is_null()) {
    question_ = std::move(answer);
  } else if (!reply.ok() || verdict_.style != Style::bad) {  // of words entered together, a refused one is the news
    verdict_ = {.text = std::move(answer.sentence), .style = reply.ok() ? Style::good : Style::bad};
  }
}

}  // namespace ludus::client::bog
