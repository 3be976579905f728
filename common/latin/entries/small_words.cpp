#include "common/latin/entries/small_words.hpp"

#include <algorithm>
#include <unordered_map>

#include "common/latin/spelling.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

// A word of two classes stands under the one that a beginner meets first.
constexpr auto small_words = std::to_array<std::pair<Part, std::string_view>>({
    {Part::pronoun,
     "aliqui aliquid aliquis aliquot cui cuius ea eam ego ei eius eorum eos eum haec hic hoc id idem ii ille illud "
     "ipse "
     "is iste me mecum mihi nemo nihil nil nobis nobiscum nos plerique plerus quae quem qui quicumque quid quidam "
     "quidquid quilibet quis quisnam quispiam quisquam quisque quisquis quivis se secum sese sibi sui te tecum tibi tu "
     "unusquisque uterque vobis vobiscum vos"},
    {Part::preposition,
     "a ab abs ad ante apud circa circum cis citra contra coram cum de e erga ex extra in infra inter intra iuxta ob "
     "penes per post prae praeter pro prope propter secundum sine sub subter super supra tenus trans ultra versus"},
    {Part::conjunction,
     "ac an antequam at atque atqui aut autem donec dum dummodo enim ergo et etenim etiamsi etsi igitur itaque nam "
     "namque ne nec neque neu neve ni nisi postquam priusquam quamquam quamvis quasi que quia quin quod quominus "
     "quoniam sed seu si sicut simulac simulatque sin siquidem sive tamen tametsi tamquam ut utrum ve vel velut"},
    {Part::numeral,
     "ambo centum decem duo tres duodecim duodeviginti mille nonaginta novem octo octoginta quadraginta quattuor "
     "quattuordecim "
     "quindecim quinquaginta quinque sedecim septem septendecim septuaginta sex sexaginta tredecim triginta undecentum "
     "undecim undeviginti viginti"},
    {Part::adverb,
     "adeo adhuc admodum alias alibi aliquando aliquantum aliter antea bene bis certo ceterum circiter cito clam "
     "continuo cotidie cottidie cras cur dehinc dein deinde demum denique denuo deorsum diu diutius domi domo domum "
     "dumtaxat eo equidem etiam facile fere ferme foras foris forsitan fortasse forte frustra funditus gratis impune "
     "haud heri hinc "
     "hodie huc humi iam ibi ideo illac illic illinc illuc immo imprimis inde insuper interdum interea interim intus "
     "invicem ita item iterum longe magis magnopere male mane maxime minime minus modo mox multo multum necesse nimis "
     "nimium non nondum nonne nonnumquam num numquam nunc nuper nusquam olim omnino paene palam parum paulisper paulo "
     "paulum penitus perinde plane plurimum potissimum proinde prorsus plerumque porro postea postremo postremum "
     "postridie potius praeterea pridem pridie primo primum "
     "prius procul profecto propterea protinus qua quam quamdiu quamobrem quando quantum quapropter quare quater "
     "quemadmodum quidem quidni quippe quo quomodo quondam quoque quot quotannis quotiens quoties toties quinquies "
     "sexies septies octies novies decies centies raro repente rursum rursus "
     "saepe sat satis scilicet semel semper sero sic simul solum sponte statim subito sursum tam tamdiu tandem tantum "
     "tantummodo ter tot totiens tum tunc ubi ubique ultro umquam una unde undique usquam usque utinam valde vero "
     "verum videlicet vix vulgo"},
    {Part::other,
     "aio ait ave ecce eheu en eramus eras erant erat erit est sunt es estis fert fit potest vult esto euge fas fore "
     "heu heus inquam "
     "inquit nefas nequam noli o "
     "quaeso salve sumus vae vale vis volumus vultis"},
});

}  // namespace

std::optional<Part> class_of_small_word(std::string_view word) {
  static const auto classes = [] {
    std::unordered_map<std::string, Part> all;
    for (const auto& [part, words] : small_words) {
      for (const std::string_view one : split(words, ' ')) all.emplace(skeleton(one), part);
    }
    return all;
  }();
  const auto found = classes.find(skeleton(word));
  return found == classes.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Part> class_by_ending(std::string_view word) {
  const bool is_noun = is_one_of(word, "accipiter iter iuppiter venter");
  if (!is_noun && (word.ends_with("ē") || ends_in(word, "iter anter enter tim sim"))) return Part::adverb;
  if (ends_in(word, "am em nt st it ac nc que te") && !is_one_of(word, "rete")) return Part::other;
  return std::nullopt;
}

bool looks_latin(std::string_view word) {
  const std::string letters = without_macrons(word);
  const auto has = [&letters](std::string_view part) { return letters.find(part) != std::string::npos; };
  return is_latin_word(word) && std::string_view("abcdeilmnorstux").find(letters.back()) != std::string_view::npos &&
         std::ranges::none_of(split("w ck gh sh tz zz", ' '), has) && (!has("k") || letters.starts_with("ka"));
}

}  // namespace ludus::latin
