#include "common/latin/forms/degrees.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "common/latin/forms/adjective_usage.hpp"
#include "common/latin/forms/adjectives.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

// What stands before the -or of the comparative and the -us of the superlative. "|" separates alternatives.
struct DegreeStems {
  std::string comparative;
  std::string superlative;
};

// An entry may have u for v.
auto listed_as(const auto& table, const std::string& name) {
  return std::ranges::find_if(table, [&name](const auto& entry) { return is_one_of(name, entry.first); });
}

DegreeStems degree_stems_of(const Word& adjective, const std::string& name) {
  static const std::map<std::string, DegreeStems> irregular = {
      {"bonus", {"meli", "optim"}},
      {"malus", {"pei", "pessim"}},
      {"magnus", {"mai", "maxim"}},
      {"parvus", {"min", "minim"}},
      {"multus", {"", "plūrim"}},
      {"vetus", {"vetusti|veteri", "veterrim"}},
      {"iuvenis", {"iūni|iuveni", ""}},
      {"dives", {"dīviti|dīti", "dīvitissim|dītissim"}},
      {"superus", {"superi", "suprēm|summ"}},
      {"inferus", {"īnferi", "īnfim|īm"}},
      {"exterus", {"exteri", "extrēm|extim"}},
      {"exter", {"exteri", "extrēm|extim"}},
      {"posterus", {"posteri", "postrēm|postum"}},
      {"dexter", {"dexteri", "dextim"}},
      {"sinister", {"sinisteri", ""}},
      {"maturus", {"mātūri", "mātūrissim|mātūrrim"}},
      {"egenus", {"egenti", "egentissim"}},
      {"providus", {"prōvidenti", "prōvidentissim"}},
  };
  if (const auto found = listed_as(irregular, name); found != irregular.end()) return found->second;
  const std::string& stem = adjective.stem;
  if (ends_in(name, "ficus volus ledicus")) return {stem + "enti", stem + "entissim"};
  if (name.ends_with("er")) return {stem + "i", adjective.headword() + "rim"};
  const bool has_limus = is_one_of(name, "difficilis dissimilis facilis gracilis humilis similis");
  return {stem + "i", stem + (has_limus ? "lim" : "issim")};
}

// "|" separates alternatives.
std::string adverbs_of(const Word& adjective, const std::string& name) {
  static const std::map<std::string, std::string> irregular = {
      {"alius", "aliter"},
      {"audax", "audācter|audāciter"},
      {"bonus", "bene"},
      {"citus", "cito"},
      {"difficilis", "difficulter|difficile|difficiliter"},
      {"dulcis", "dulciter|dulce"},
      {"facilis", "facile"},
      {"magnus", "magnopere"},
      {"malus", "male"},
      {"multus", "multum|multō"},
      {"nimius", "nimium|nimis"},
      {"parvus", "parum|paulum"},
      {"plurimus", "plūrimum"},
      {"primus", "prīmum|prīmō"},
      {"privatus", "prīvātim"},
      {"recens", "recēns|recenter"},
      {"solus", "sōlum"},
      {"sublimis", "sublīme|sublīmiter"},
      {"tristis", "trīste"},
      {"validus", "valdē|validē"},
  };
  if (const auto found = listed_as(irregular, name); found != irregular.end()) return found->second;
  const std::string& stem = adjective.stem;
  const auto either = [&stem](const char* first, const char* second) { return stem + first + "|" + stem + second; };
  if (adjective.declension == 3) return stem + (ends_in(stem, "nt ert") ? "er" : "iter");
  if (is_one_of(name,
                "continuus falsus fortuitus improvisus meritus mutuus perpetuus repentinus secretus secundus "
                "sedulus serus subitus")) {
    return stem + "ō";
  }
  if (is_one_of(name, "creber manifestus necessarius rarus tutus")) return either("ō", "ē");
  if (is_one_of(name, "aeternus postremus supremus ultimus")) return either("ō", "um");
  if (is_one_of(name, "certus verus")) return either("ē", "ō");
  if (is_one_of(name, "durus firmus humanus ignavus largus")) return either("ē", "iter");
  return ends_in(name, "olentus ulentus") ? either("er", "ē") : stem + "ē";
}

void add_degree(std::vector<Form>& forms, Degree degree, std::string_view stems, Use use) {
  const EndingTable& endings = degree == Degree::comparative ? endings_like_minor() : endings_like_bonus();
  for (const std::string_view stem : split(stems, '|')) {
    add_declined(forms, {.degree = degree}, stem, endings, std::exchange(use, Use::alternative));
  }
}

void add_compared_adverbs(std::vector<Form>& forms, const std::string& name, const DegreeStems& stems,
                          const AdjectiveUsage& usage, Use use) {
  if (usage.comparative) {
    SlotFiller filler(forms, {.is_adverb = true, .degree = Degree::comparative}, std::max(use, *usage.comparative));
    if (name == "magnus" || name == "multus") {
      filler.add(name == "magnus" ? "magis" : "plūs", "");
    } else {
      for (const std::string_view stem : split(stems.comparative, '|')) filler.add(stem, "us");
    }
  }
  if (usage.superlative) {
    SlotFiller filler(forms, {.is_adverb = true, .degree = Degree::superlative}, std::max(use, *usage.superlative));
    for (const std::string_view stem : split(stems.superlative, '|')) {
      filler.add(stem, name == "multus" ? "um" : "ē");
      if (name == "meritus" || name == "tutus") filler.add(stem, "ō");
    }
  }
}

}  // namespace

void add_degrees_and_adverbs(std::vector<Form>& forms, const Word& adjective) {
  const bool is_plural = adjective.numbers == Numbers::plural_only && adjective.declension != 3;
  const std::string name = without_macrons(is_plural ? adjective.stem + "us" : adjective.headword());
  const AdjectiveUsage usage = usage_of_adjective(adjective, name);
  const DegreeStems stems = degree_stems_of(adjective, name);
  if (name == "multus" && usage.comparative) {
    add_declined(forms, {.degree = Degree::comparative}, "", forms_of_plus(), Use::dealt);
  } else if (usage.comparative) {
    add_degree(forms, Degree::comparative, stems.comparative, *usage.comparative);
  }
  if (usage.superlative) add_degree(forms, Degree::superlative, stems.superlative, *usage.superlative);
  if (!usage.adverb) return;
  SlotFiller(forms, {.is_adverb = true}, *usage.adverb).add_each("", adverbs_of(adjective, name));
  add_compared_adverbs(forms, name, stems, usage, *usage.adverb);
}

}  // namespace ludus::latin
