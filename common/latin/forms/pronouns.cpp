#include "common/latin/forms/pronouns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/latin/forms/case_table.hpp"
#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

// The rows of a `CaseTable` for the masculine, the feminine and the neuter.
using GenderRows = std::array<std::string_view, gender_tags.size()>;

TabledWord pronoun_with(std::string_view entry, std::vector<Form> forms) {
  const std::vector<std::string_view> parts = split(entry, ' ');
  return {{.part = Part::pronoun, .parts = {parts.begin(), parts.end()}}, std::move(forms)};
}

TabledWord genderless(std::string_view entry, std::string_view singular, std::string_view plural) {
  std::vector<Form> forms;
  CaseTable("", "", singular, plural).append_to(forms, Gender::masculine);
  for (Form& form : forms) form.slot.gender.reset();
  return pronoun_with(entry, std::move(forms));
}

TabledWord gendered(std::string_view entry, std::string_view stem, const GenderRows& singular,
                    const GenderRows& plural = {}) {
  std::vector<Form> forms;
  for (size_t gender = 0; gender < gender_tags.size(); ++gender) {
    CaseTable("", stem, singular.at(gender), plural.at(gender)).append_to(forms, static_cast<Gender>(gender));
  }
  return pronoun_with(entry, std::move(forms));
}

TabledWord with_rare(Number number, TabledWord pronoun) {
  for (Form& form : pronoun.forms) {
    if (form.slot.number == number && form.use == Use::dealt) form.use = Use::rare;
  }
  return pronoun;
}

TabledWord with_suffix(std::string_view suffix, TabledWord pronoun) {
  std::vector<Form> forms;
  for (Form& form : pronoun.forms) {
    // An m becomes n before d, as in quendam.
    if (form.text.ends_with('m') && suffix.starts_with('d')) {
      forms.push_back({form.slot, drop_letters(form.text, 1).append("n").append(suffix), form.use});
      form.use = Use::alternative;
    }
    forms.push_back({form.slot, form.text.append(suffix), form.use});
  }
  pronoun.forms = std::move(forms);
  return pronoun;
}

// The compounds of quī and quis differ only in their nominatives.
TabledWord like_qui(std::string_view entry, std::string_view masculine, std::string_view neuter,
                    std::string_view suffix) {
  const std::string masculines = fmt::format("{} cuius cui quem quō", masculine);
  const std::string neuters = fmt::format("{0} cuius cui {0} quō", neuter);
  return with_suffix(suffix, gendered(entry, "", {masculines, "quae cuius cui quam quā", neuters},
                                      {"quī quōrum quibus quōs quibus", "quae quārum quibus quās quibus",
                                       "quae quōrum quibus quae quibus"}));
}

std::vector<TabledWord> personal_pronouns() {
  constexpr std::string_view we = "nōs|nōsmet nostrum|nostrī nōbīs|nōbīsmet nōs|nōsmet nōbīs|nōbīscum|nōbīsmet";
  constexpr std::string_view you = "vōs|vōsmet vestrum|vestrī vōbīs|vōbīsmet vōs|vōsmet vōbīs|vōbīscum|vōbīsmet vōs";
  constexpr std::string_view self = "- suī sibi|sibī|sibimet sē|sēsē|sēmet sē|sēsē|sēcum|sēmet";
  // Grammars print nōs as the plural of ego, but a class meets it as a word of its own.
  return {
      with_rare(Number::plural,
                genderless("ego meī", "ego|egō|egomet meī mihi|mihī|mī|mihimet mē|mēmet mē|mēcum|mēmet", we)),
      with_rare(Number::plural, genderless("tū tuī", "tū|tūte tuī tibi|tibī|tibimet tē|tēmet tē|tēcum|tēmet tū", you)),
      genderless("nōs nostrum", "", we), genderless("vōs vestrum", "", you), genderless("sē suī", self, self)};
}

std::vector<TabledWord> demonstrative_pronouns() {
  constexpr GenderRows like_ille{"e īus ī um ō", "a īus ī am ā", "ud īus ī ud ō"};
  constexpr GenderRows like_boni{"ī ōrum īs ōs īs", "ae ārum īs ās īs", "a ōrum īs a īs"};
  return {
      gendered("hic haec hoc", "h", {"ic|īc uius uic unc ōc", "aec uius uic anc āc", "oc|ōc uius uic oc|ōc ōc"},
               {like_boni[0], like_boni[1], "aec ōrum īs aec īs"}),
      gendered("ille illa illud", "ill", like_ille, like_boni),
      gendered("iste ista istud", "ist", like_ille, like_boni),
      gendered("ipse ipsa ipsum", "ips", {like_ille[0], like_ille[1], "um īus ī um ō"}, like_boni),
      gendered("is ea id", "", {"is eius eī eum eō", "ea eius eī eam eā", "id eius eī id eō"},
               {"eī|iī|ī eōrum eīs|iīs|īs eōs eīs|iīs|īs", "eae eārum eīs|iīs|īs eās eīs|iīs|īs",
                "ea eōrum eīs|iīs|īs ea eīs|iīs|īs"}),
      with_suffix("dem", gendered("īdem eadem idem", "", {"ī eius eī eum eō", "ea eius eī eam eā", "i eius eī i eō"},
                                  {"eī|ī|iī eōrum eīs|īs|iīs eōs eīs|īs|iīs", "eae eārum eīs|īs|iīs eās eīs|īs|iīs",
                                   "ea eōrum eīs|īs|iīs ea eīs|īs|iīs"}))};
}

// After sī, nisi, num and nē, quis means "anyone", and has qua for quae.
std::vector<TabledWord> relative_and_interrogative_pronouns() {
  constexpr std::string_view masculine_plural = "quī quōrum quibus|quīs quōs quibus|quīs|quibuscum";
  constexpr std::string_view feminine_plural = "quae quārum quibus|quīs quās quibus|quīs|quibuscum";
  return {gendered("quī quae quod", "",
                   {"quī cuius cui quem quō|quōcum|quīcum", "quae cuius cui quam quā|quācum",
                    "quod cuius cui quod quō|quōcum"},
                   {masculine_plural, feminine_plural, "quae quōrum quibus|quīs quae quibus|quīs|quibuscum"}),
          gendered("quis quid", "",
                   {"quis cuius cui quem quō|quōcum", "quis|quae|qua cuius cui quam|quem quā|quō|quācum",
                    "quid cuius cui quid quō"},
                   {masculine_plural, feminine_plural, "quae|qua quōrum quibus|quīs quae|qua quibus|quīs"}),
          like_qui("quisnam quaenam quidnam", "quis|quī", "quid|quod", "nam"),
          like_qui("quīcumque quaecumque quodcumque", "quī", "quod", "cumque"),
          with_rare(Number::plural,
                    gendered("quisquis quidquid", "",
                             {"quisquis cuiuscuius cuicui quemquem quōquō", "quisquis cuiuscuius cuicui - quāquā",
                              "quidquid|quicquid|quodquod cuiuscuius cuicui quidquid|quicquid|quodquod quōquō"},
                             {"quīquī - quibusquibus - quibusquibus", "- - quibusquibus - quibusquibus",
                              "- - quibusquibus - quibusquibus"}))};
}

std::vector<TabledWord> indefinite_pronouns() {
  constexpr GenderRows some_plural{"quī quōrum quibus quōs quibus", "quae quārum quibus quās quibus",
                                   "qua quōrum quibus qua quibus"};
  constexpr GenderRows of_two_plural{"rī rōrum rīs rōs rīs", "rae rārum rīs rās rīs", "ra rōrum rīs ra rīs"};
  return {gendered("aliquis aliquid", "ali",
                   {"quis|quī cuius cui quem quō", "qua|quis cuius cui quam|quem quā|quō",
                    "quid|quod cuius cui quid|quod quō"},
                   some_plural),
          gendered("aliquī aliqua aliquod", "ali",
                   {"quī cuius cui quem quō", "qua cuius cui quam quā", "quod cuius cui quod quō"}, some_plural),
          like_qui("quīdam quaedam quoddam", "quī", "quod|quid", "dam"),
          like_qui("quisque quaeque quidque", "quis", "quid|quod|quic", "que"),
          like_qui("quīvīs quaevīs quodvīs", "quī", "quod|quid", "vīs"),
          like_qui("quīlibet quaelibet quodlibet", "quī", "quod|quid", "libet"),
          with_rare(Number::plural, like_qui("quispiam quaepiam quidpiam", "quis", "quid|quod|quip", "piam")),
          with_suffix("quam", gendered("quisquam quicquam", "",
                                       {"quis cuius cui quem quō", "quis|quae cuius cui quem quō|quā",
                                        "quic|quid cuius cui quic|quid quō"})),
          with_suffix("que", gendered("uterque utraque utrumque", "ut",
                                      {"er rīus rī rum rō", "ra rīus rī ram rā", "rum rīus rī rum rō"}, of_two_plural)),
          with_suffix("que", gendered("ūnusquisque ūnaquaeque ūnumquodque", "ūn",
                                      {"usquis īuscuius īcui umquem ōquō", "aquae īuscuius īcui amquam āquā",
                                       "umquod|umquid|umquic īuscuius īcui umquod|umquid|umquic ōquō"})),
          with_rare(Number::singular,
                    with_suffix("que", gendered("plērīque plēraeque plēraque", "plē",
                                                {"rus - - rum rō", "ra - - ram rā", "rum - - rum rō"}, of_two_plural))),
          // Prose borrows the genitive and the ablative of nūllus.
          genderless("nēmō nēminis", "nēmō nēminis|nūllīus nēminī nēminem nēmine|nūllō", ""),
          genderless("nihil nīl", "nihil|nīl|nihilum nihilī - nihil|nīl|nihilum nihilō", "")};
}

}  // namespace

std::vector<TabledWord> pronouns() {
  std::vector<TabledWord> all;
  for (const auto kind :
       {personal_pronouns, demonstrative_pronouns, relative_and_interrogative_pronouns, indefinite_pronouns}) {
    std::ranges::move(kind(), std::back_inserter(all));
  }
  return all;
}

}  // namespace ludus::latin
