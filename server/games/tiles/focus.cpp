#include "server/games/tiles/focus.hpp"

#include <algorithm>

#include "common/text/unicode.hpp"
#include "protocol/refusal.hpp"
#include "server/games/tiles/options.hpp"

namespace ludus::games::tiles {
namespace {

constexpr size_t most_focus_topics = 12;
constexpr size_t most_aimed_topics = 6;

bool is_of_kind(const latin::Topic& topic, TopicKind kind) { return topic.is_verb() == (kind == TopicKind::verbs); }

}  // namespace

Focus read_focus(const Fields& options, TopicKind kind) {
  Focus focus;
  if (!options.list("focus", 1, most_focus_topics)) return focus;
  const std::vector<std::string> ids = *options.texts("focus");
  for (const std::string& id : ids) {
    const std::optional<latin::Topic> topic = latin::Topic::parse(id);
    if (!topic || !is_of_kind(*topic, kind)) {
      options.refuse("focus", R"(has "{topic}", which is not a topic of this game, such as "{example}")",
                     {{"topic", excerpt(id)}, {"example", kind == TopicKind::verbs ? "perf.pass/3io" : "gen/3"}});
    }
    if (!is_among(*topic, focus)) focus.push_back(*topic);
  }
  return focus;
}

Json ids_of(const Focus& focus) {
  Json ids = Json::array();
  for (const latin::Topic& topic : focus) ids.push_back(topic.id());
  return ids;
}

std::optional<size_t> place_in(const Focus& focus, const latin::Reading& reading) {
  if (focus.empty()) return std::nullopt;
  const auto found = std::ranges::find(focus, topic_of(reading));
  if (found == focus.end()) return std::nullopt;
  return found - focus.begin();
}

Focus focus_on(std::span<const latin::Topic> weak, TopicKind kind, const std::vector<latin::Topic>& in_level) {
  Focus focus;
  std::ranges::copy_if(weak, std::back_inserter(focus), [kind](const auto& topic) { return is_of_kind(topic, kind); });
  if (focus.empty()) {
    throw Refusal("no_weak_forms",
                  kind == TopicKind::verbs
                      ? "The class has shown no weak forms of verbs yet. Play a usual game first."
                      : "The class has shown no weak forms of nouns or adjectives yet. Play a usual game first.");
  }
  const std::string weakest = focus.front().name();
  std::erase_if(focus, [&in_level](const auto& topic) { return !is_among(topic, in_level); });
  if (focus.empty()) {
    const std::string problem = "These options leave out all of the class's weak forms. ";
    throw Refusal(
        "no_weak_forms",
        problem + (kind == TopicKind::verbs ? "Choose a level that has the weakest: {topic}."
                                            : "Choose cases and declensions that include the weakest: {topic}."),
        {{"topic", weakest}});
  }
  focus.resize(std::min(focus.size(), most_aimed_topics));
  return focus;
}

}  // namespace ludus::games::tiles
