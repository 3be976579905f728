#include "common/latin/word.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

std::vector<std::string> printed_verb_parts(const Word& verb) {
  std::vector<std::string> parts = verb.parts;
  if (parts[first_person].empty()) return {parts[perfect], drop_letters(parts[perfect], 1) + "isse"};
  if (verb.is_impersonal() && parts[perfect].ends_with("us sum"))
    parts[perfect] = drop_letters(parts[perfect], 5) + "m est";
  if (!verb.other_perfect.empty()) parts[perfect] += "/" + verb.other_perfect;
  if (parts[supine].empty() && (verb.is_deponent() || verb.is_impersonal() || parts[perfect].ends_with(" sum"))) {
    parts.pop_back();
  }
  for (std::string& part : parts) {
    if (part.empty()) part = "–";
  }
  return parts;
}

}  // namespace

const std::string& Word::headword() const { return parts[0].empty() ? parts[perfect] : parts[0]; }

bool Word::is_deponent() const { return part == Part::verb && parts[first_person].ends_with("or"); }

bool Word::is_impersonal() const { return part == Part::verb && parts[first_person].ends_with('t'); }

std::string Word::spelt(std::string_view text) const {
  std::string letters = shows_lengths ? std::string(text) : without_macrons(text);
  const size_t space = letters.find(' ');
  if (!members.empty() && members.back().is_name && space != std::string::npos)
    letters = letters.substr(0, space + 1) + capitalised(letters.substr(space + 1));
  return is_name ? capitalised(letters) : letters;
}

std::string entry_of(const Word& word) {
  std::vector<std::string> parts = word.part == Part::verb ? printed_verb_parts(word) : word.parts;
  for (std::string& part : parts) part = word.spelt(part);
  if (word.part == Part::adjective && parts.size() == 2 && parts[1].ends_with("is")) parts[1].insert(0, "gen. ");
  std::string entry = fmt::format("{}", fmt::join(parts, ", "));
  for (const Gender gender : word.genders) {
    entry += fmt::format("{}{}.", gender == word.genders[0] ? ", " : "/", gender_tags.at(static_cast<size_t>(gender)));
  }
  if (word.part == Part::noun && word.numbers == Numbers::plural_only) entry += " pl.";
  if (word.part == Part::noun && word.numbers == Numbers::singular_only) entry += " sg.";
  if (!word.governs.empty()) entry += fmt::format(" + {}.", word.governs);
  return entry;
}

std::string marked_entry_of(const Word& word) {
  const std::string entry = entry_of(word) + (word.is_place ? " [place]" : "");
  if (word.numbers == Numbers::rare_plural) return entry + " [rare plural]";
  if (word.passive == Passive::usual) return entry + " [passive]";
  if (word.passive == Passive::rare) return entry + " [rare passive]";
  return word.passive == Passive::none ? entry + " [no passive]" : entry;
}

}  // namespace ludus::latin
