#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "client-cli/games/options.hpp"
#include "client-cli/games/parimpar/levels.hpp"
#include "client-cli/plain/actions.hpp"
#include "client-cli/session/named_files.hpp"
#include "client-cli/session/vocabularies.hpp"
#include "client-cli/text/list_text.hpp"
#include "client-cli/text/phrases.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client::plain {
namespace {

// The host of a lobby has stored the list in order to play it there.
void offer_stored_list(Console& console, const std::string& name) {
  const Room* room = console.party().room();
  const Description& game = console.description();
  const Option* list = game.option_from(Option::Source::vocabularies);
  if (room != nullptr && room->phase == Phase::lobby && room->hosting && list != nullptr) {
    if (const std::string warning = hidden_options_warning(game, console.party()); !warning.empty())
      console.say(warning);
    Json chosen = with_value(game.options, current_options(game, console.party()), *list, name);
    if (const Option* chapters = game.option_from(Option::Source::chapters)) chosen.erase(chapters->name);
    console.session().change_options(chosen, console.answering());
  } else {
    Texts lines;
    for (const Description& each : console.session().games()) {
      const Option* option = each.option_from(Option::Source::vocabularies);
      if (option == nullptr) continue;
      const auto& [other, needed] = option->only_with;
      const std::string condition = other.empty() ? "" : fmt::format(" {}={}", other, option_text(needed));
      lines.push_back(fmt::format("play {}{} {}={}", each.id, condition, option->name, name));
    }
    console.say(fmt::format("To play it, type: {}", fmt::join(lines, ", or ")));
  }
}

void send_list(Console& console, const std::string& name, std::string text, const ReadingChoices& choices) {
  store_vocabulary(console.session(), name, std::move(text), choices,
                   console.holding_input([&console](const VocabularyAnswer& answer) {
                     console.say_all(read_aloud(describe_storing(answer)));
                     console.say_all(describe_choices(answer.fields, "columns=", "confirm=all"));
                     if (answer.problem.empty()) offer_stored_list(console, answer.fields.value("name", ""));
                   }));
}

void store_list(Console& console, const std::string& name, const std::string& text, const ReadingChoices& choices) {
  request_vocabularies(console.session(),
                       console.holding_input([&console, name, text, choices](const VocabularyAnswer& lists) {
                         const Task send = [&console, name, text, choices] { send_list(console, name, text, choices); };
                         if (!has_list_called(lists_in(lists.fields), name)) return send();
                         console.confirm("", fmt::format("There is already a list \"{}\". Replace it?", name), send);
                       }));
}

void say_levels(Console& console, const Json& reply) {
  for (const parimpar::Level& level : parimpar::read_levels(reply)) console.say(level.sentence());
  console.say("To make your own, type for example: levels save 8 name=Past tenses=impf,perf voices=act,pass");
  for (const Option& option : level_option(console.session().games()).fields) console.say(describe_option(option));
}

// What is not named stays as the slot has it.
void save_level(Console& console, int64_t number, const Texts& settings, const OnReply& done) {
  const Options& fields = level_option(console.session().games()).fields;
  apply_settings(fields, Json::object(), settings);  // throws now, rather than in the callback
  console.request("level.list", {}, [&console, &fields, number, settings, done](const Json& reply) {
    const Json old = parimpar::editable_rules(parimpar::read_levels(reply).at(number - 1), fields);
    console.party().request("level.save", {{"level", number}, {"rules", apply_settings(fields, old, settings)}}, done);
  });
}

}  // namespace

void list_vocabularies(Console& console, const std::string&) {
  request_vocabularies(console.session(), console.holding_input([&console](const VocabularyAnswer& answer) {
    if (!answer.problem.empty()) return console.say(answer.problem);
    const Json lists = lists_in(answer.fields);
    if (answer.fields.contains("built_in")) {
      console.say(fmt::format("The built-in list has {}. Choose a part of it with the option chapters=1-4.",
                              describe_vocabulary(answer.fields.at("built_in"))));
    }
    for (const Json& list : lists) {
      console.say(fmt::format("The list \"{}\" has {}.", list.value("name", ""), describe_vocabulary(list)));
    }
    console.say(lists.empty() ? "No list is stored. Type paste and a name to add one."
                              : "Choose one with the option vocabulary=NAME, and a part of it with chapters=1-8.");
  }));
}

void paste_vocabulary(Console& console, const std::string& rest) {
  // The lines are taken even if they cannot be stored, or each of them would be read as a command.
  std::string name = rest;
  const ReadingChoices choices = take_reading_choices(name, {});
  if (name.empty()) name = "My list";
  const std::string problem = why_lists_cannot_be_stored(console.session());
  console.say(problem.empty() ? fmt::format("Paste the list \"{}\" now. {}", name, how_to_write_entries) : problem);
  console.say("End with a line that holds only a full stop.");
  console.collect_text([&console, name, choices](const std::string& text) {
    trim(text).empty() ? console.say("Nothing was stored.") : store_list(console, name, text, choices);
  });
}

void load_vocabulary(Console& console, const std::string& typed) {
  std::string rest = typed;
  const ReadingChoices choices = take_reading_choices(rest, {.encoding = console.session().encoding});
  if (rest.empty()) throw std::invalid_argument("Give the file's name too.");
  std::error_code ignored;
  const bool is_all_path = std::filesystem::exists(expand_home(rest), ignored);
  const std::string path = is_all_path ? rest : rest.substr(0, rest.find(' '));
  const std::string name = trim(rest.substr(path.size()));
  store_list(console, name.empty() ? std::filesystem::path(path).stem().string() : name,
             text_of_file(path, read_named_file(path), choices.encoding, how_to_type_encoding), choices);
}

void levels(Console& console, const std::string& rest) {
  const Texts words = words_of(rest);
  if (words.empty()) {
    return console.request("level.list", {}, [&console](const Json& reply) { say_levels(console, reply); });
  }
  const std::string verb = ascii_lower(words.front());
  const int64_t number = words.size() > 1 ? parse_integer(words[1]).value_or(0) : 0;
  const bool is_known = verb == "save" || verb == "lock" || verb == "unlock" || verb == "reset";
  const int64_t slots = std::ssize(level_option(console.session().games()).all_choices());
  if (!is_known || number < 1 || number > slots) {
    throw std::invalid_argument(
        fmt::format("After levels, type save, lock, unlock or reset, and a number from 1 to {}.", slots));
  }
  const OnReply done = console.answering(
      [&console, number](const Json& reply) { console.say(parimpar::read_levels(reply).at(number - 1).sentence()); });
  if (verb == "save") return save_level(console, number, {words.begin() + 2, words.end()}, done);
  if (verb == "reset") {
    return console.confirm("", fmt::format("Drop your level in slot {}?", number), [&console, number, done] {
      console.party().request("level.reset", {{"level", number}}, done);
    });
  }
  console.party().request("level.lock", {{"level", number}, {"locked", verb == "lock"}}, done);
}

}  // namespace ludus::client::plain
