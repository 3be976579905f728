#include "server/games/options.hpp"

#include <algorithm>

#include "common/random/token.hpp"
#include "server/games/game_type.hpp"

namespace ludus::games {
namespace {

Json without_secrets_after(Json options, const Description& game, Secret revealed) {
  for (const OptionDescription& option : game.options) {
    if (option.secret > revealed) options.erase(option.name);
  }
  return options;
}

// The rarest option comes last in a form, and is the likeliest to surprise.
std::optional<std::string> reason_not_to_rank(const Description& game, const Json& options) {
  std::optional<std::string> last;
  for (const OptionDescription& option : game.options) {
    std::string reason = unless_default(option.unranked, option, options.value(option.name, option.default_value));
    if (!reason.empty()) last = std::move(reason);
  }
  return last;
}

}  // namespace

Options::Options(const GameType& type, std::any chosen, Json json, const Board& board) {
  std::optional<std::string> reason = reason_not_to_rank(type.description(), json);
  parts_ = std::make_shared<Parts>(Parts{&type, &board, std::move(chosen), std::move(json), std::move(reason)});
}

bool Options::operator==(const Options& other) const {
  return parts_ == other.parts_ || (parts_ && other.parts_ && &type() == &other.type() && json() == other.json());
}

const Description& Options::game() const { return type().description(); }

Options Options::in_a_class() const {
  constexpr size_t digits_of_settings = 12;
  if (!json().contains("syllabus")) return *this;
  Parts parts = *parts_;
  parts.why_unranked.reset();
  for (const OptionDescription& option : game().options) {
    const bool steers_deal = option.secret != Secret::no || option.form.value("source", "") == "topics";
    if (steers_deal && json().contains(option.name)) parts.why_unranked = option.unranked;
  }
  Json compared = json();
  compared.erase("case_order");
  if (!parts.why_unranked) parts.settings = hash_token(to_text(compared)).substr(0, digits_of_settings);
  Options ranked;
  ranked.parts_ = std::make_shared<Parts>(std::move(parts));
  return ranked;
}

bool Options::is_dealt_by_server() const {
  return std::ranges::none_of(game().options, [this](const OptionDescription& option) {
    return option.secret != Secret::no && json().contains(option.name);
  });
}

Options Options::without_secrets() const {
  return is_dealt_by_server() ? *this : type().read(without_secrets_after(json(), game(), Secret::no));
}

Options::Shown Options::shown(size_t seats, Secret revealed) const {
  const Options filled = type().for_seats(*this, seats);
  return {without_secrets_after(filled.json(), game(), revealed), type().phrases(filled)};
}

// The rules go in the option own_NAME, which nobody can set in another way.
Json with_saved_level(const Description& game, Json asked, const SavedLevels& levels) {
  for (const OptionDescription& option : game.options) {
    if (option.form.value("source", "") != "levels") continue;
    const auto slot = Fields::of_options(asked).integer(option.name, option.form.at("min"), option.form.at("max"));
    const auto saved = levels.find(slot.value_or(option.default_value.get<int64_t>()));
    asked.erase("own_" + option.name);
    if (saved != levels.end()) asked["own_" + option.name] = saved->second;
  }
  return asked;
}

Json with_lesson_defaults(const Description& game, Json asked) {
  for (const OptionDescription& option : game.options) {
    if (!option.lesson_default.is_null() && asked[option.name].is_null()) asked[option.name] = option.lesson_default;
  }
  return asked;
}

}  // namespace ludus::games
