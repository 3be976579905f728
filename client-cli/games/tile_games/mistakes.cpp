#include "client-cli/games/tile_games/mistakes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"

namespace ludus::client::tile_games {
namespace {

std::string name_of_mistake(const Json& mistake) {
  if (mistake.at("action") == "no_more") return "a wrong \"no more matches\"";
  return mistake.at("action") == "group" ? "a wrong group" : "a wrong pair";
}

std::string headline_of(const Json& action, const Json& fields) {
  const int64_t points = fields.value<int64_t>("points", 0);
  const std::string change = fmt::format("{}{}", points > 0 ? "+" : "", count_of(points, "point"));
  if (action.at("type") == "hint") return fmt::format("Hint: {}.", change);
  if (fields.contains("shown")) return fmt::format("Help: {}.", change);
  if (fields.value("result", "") != "right") return fmt::format("Wrong: {}.", change);
  return points == 0 ? "Right." : fmt::format("Right: {}.", change);
}

int64_t mistake_count(const Room& room) { return room.state->value<int64_t>("mistake_count", 0); }

}  // namespace

Texts explanation_of(const Json& fields) {
  const std::string explanation = optional_field<std::string>(fields, "explanation").value_or("");
  return explanation.empty() ? Texts() : lines_of(explanation);
}

Answer answer_to(const Json& action, const Reply& reply) {
  if (!reply.ok()) return {.sentence = reply.message};
  Texts lines{headline_of(action, reply.fields)};
  append(lines, explanation_of(reply.fields));
  return {.sentence = fmt::format("{}", fmt::join(lines, "\n"))};
}

Texts explain_mistakes(const Room& room) {
  const Json mistakes = room.state->value("mistakes", Json::array());
  if (mistakes.empty()) return {};
  Texts paragraphs;
  if (std::ssize(mistakes) < mistake_count(room))
    paragraphs.push_back(fmt::format("These are the first {}.", mistakes.size()));
  int number = 0;
  for (const Json& mistake : mistakes) {
    append(paragraphs, {"", fmt::format("# Mistake {}, at {}: {}, which cost {}", ++number,
                                        stopwatch_text(std::chrono::milliseconds(mistake.value<int64_t>("at_ms", 0))),
                                        name_of_mistake(mistake), mistake.value("penalty", 0))});
    append(paragraphs, explanation_of(mistake));
  }
  return paragraphs;
}

Texts mistakes_page(const Room& room) {
  if (!room.you) return {"You are watching. The review has the players' commonest mistakes."};
  if (room.still_playing()) return {"Your mistakes are listed when you have finished."};
  Texts page = count_mistakes(room);
  append(page, explain_mistakes(room));
  return page;
}

Texts count_mistakes(const Room& room) {
  if (!room.you) return {};
  const int64_t count = mistake_count(room);
  return {fmt::format("You made {}.", count == 0 ? "no mistakes" : count_of(count, "mistake"))};
}

Texts review_page(const Room&, const Json& review) {
  if (review.at("mistakes").empty()) return {"Nobody made a mistake."};
  std::vector<std::pair<int64_t, std::string>> fails;
  for (const auto& fail : review.at("fails").items()) fails.emplace_back(fail.value(), fail.key());
  std::ranges::sort(fails, std::greater());
  Texts counts;
  for (const auto& [count, property] : fails)
    counts.push_back(fmt::format("{} in {}", property, count_of(count, "mistake")));
  Texts paragraphs{"# The commonest mistakes in this room"};
  if (!counts.empty()) paragraphs.push_back(fmt::format("What failed: {}.", list_of(counts)));
  for (const Json& mistake : review.at("mistakes")) {
    append(paragraphs, {"", fmt::format("# {}, made {}", capitalise(name_of_mistake(mistake)),
                                        count_of(mistake.value("count", 1), "time"))});
    append(paragraphs, explanation_of(mistake));
  }
  return paragraphs;
}

}  // namespace ludus::client::tile_games
