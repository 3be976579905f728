#include "common/latin/forms/adjective_usage.hpp"

#include "common/latin/forms/adjectives.hpp"
#include "common/latin/spelling.hpp"

namespace ludus::latin {
namespace {

constexpr std::string_view compared_with_adverb =
    "acer acerbus acutus aequus altus amicus amplus angustus antiquus apertus aptus ardens asper atrox attentus audax "
    "avarus avidus beatus benignus blandus bonus brevis callidus castus cautus celer certus clarus clemens commodus "
    "constans copiosus creber crudelis cupidus difficilis dignus diligens doctus dulcis durus elegans facilis "
    "familiaris felix ferox fidelis firmus foedus fortis frequens gloriosus gratus gravis honestus humanus humilis "
    "ignavus improbus impudens indignus infestus inimicus iniquus iucundus iustus laetus largus latus lenis lentus "
    "levis liber liberalis longus magnificus magnus malus maturus miser modestus molestus mollis multus neglegens "
    "obscurus parvus patiens periculosus placidus planus plenus prudens pulcher purus rarus rectus sanctus sapiens "
    "severus similis splendidus studiosus stultus suavis superbus tardus timidus turpis tutus utilis validus vehemens "
    "velox verus";

constexpr std::string_view compared_without_adverb =
    "alienus amarus amoenus calidus candidus carus celeber crassus densus dissimilis diversus dives exterus fecundus "
    "fertilis formosus fortunatus frigidus gracilis grandis illustris incertus infelix inferus infirmus ingratus "
    "innocens integer iratus maestus mitis nobilis notus opportunus paratus paucus pauper peritus pinguis posterus "
    "potens praeclarus recens saevus securus superus tener tenuis tristis vastus vetus vetustus vilis";

// Of the two degrees, only this one is in common use.
constexpr std::string_view mainly_comparative = "iuvenis niger senex";
constexpr std::string_view mainly_superlative = "falsus fidus novus sacer";

constexpr std::string_view without_superlative =
    "adulescens agrestis alacer arcanus caecus declivis diuturnus ieiunus iuvenis longinquus opimus proclivis "
    "propinquus protervus salutaris satur senex serus sinister supinus surdus taciturnus";
constexpr std::string_view without_comparative = "inclitus inclutus invictus invitus meritus pius sacer";

// An adjective with a vowel before its -us is compared with magis and maximē, but for these.
constexpr std::string_view compared_after_vowel = "arduus assiduus exiguus pius strenuus vacuus";

// Their adverbs are in common use, whatever their degrees are.
constexpr std::string_view with_common_adverb =
    "aeger alius assiduus continuus egregius falsus graecus latinus libens meritus mirus necessarius par perpetuus "
    "pius primus publicus serus solus strenuus subitus";

// Their meaning allows no more or less, or Latin never said it with an ending.
constexpr std::string_view never_compared =
    "aeternus almus annuus canus civicus civilis claudus curvus degener dispar domesticus externus femininus ferus "
    "fessus furtivus gnarus hostilis immemor immortalis impar inermis inops internus memor merus militaris mirus "
    "mortalis mutus naturalis navalis nefandus par patrius praeceps privatus publicus regalis rudis salvus "
    "sempiternus singularis subitus supplex unicus universus urbicus vagus vigil vulgaris";

// They have no adverb of their own either: possessives, those that point or count, and those of origin, time or state.
constexpr std::string_view only_positive =
    "meus tuus suus noster vester alius alter alteruter neuter nonnullus nullus solus totus ullus unus uter ceterus "
    "cunctus omnis reliquus talis qualis tantus quantus quotus medius dimidius duplex triplex geminus tertius quartus "
    "quintus sextus septimus octavus nonus aenus aestivus caelebs caelestis campester captivus compos crastinus "
    "diurnus equester fraternus frivolus hesternus hibernus hodiernus incolumis laevus marinus maritimus maternus "
    "matutinus mortuus nocturnus particeps paternus pedester perterritus princeps pristinus quernus silvestris sospes "
    "superstes terrestris vernus vivus divus";

constexpr std::string_view irregular_superlatives =
    "extremus imus infimus intimus maximus minimus optimus pessimus plurimus postremus primus proximus summus supremus "
    "ultimus";

constexpr std::string_view without_adverb =
    "albus ater caecus canus celeber claudus dives exterus ferus fessus ignotus imus inferus iuvenis niger "
    "notus patrius paucus pauper posterus praeceps praesens ruber sacer senex superus vetus viridis";

bool is_only_positive(const Word& adjective, std::string_view name) {
  const bool is_compound_of_carrying = ends_in(name, "ifer iger") && !is_one_of(name, "niger piger impiger");
  const bool is_material = ends_in(name, "eus") && name != "idoneus";
  return adjective.is_name || is_comparative(adjective) || is_compound_of_carrying || is_material ||
         ends_in(name, "decimus esimus ensis") || is_one_of(name, only_positive);
}

bool is_compared(std::string_view name) {
  if (ends_in(name, "issimus errimus illimus") || is_one_of(name, irregular_superlatives)) return false;
  const bool has_vowel = name.ends_with("eus") || name.ends_with("ius") ||
                         (name.ends_with("uus") && !ends_in(name, "quus avus evus ivus ovus"));
  return has_vowel ? is_one_of(name, compared_after_vowel) : !is_one_of(name, never_compared);
}

}  // namespace

AdjectiveUsage usage_of_adjective(const Word& adjective, std::string_view name) {
  if (is_one_of(name, compared_with_adverb) && !adjective.is_name) {
    // Leviter is common, but lēviter is not.
    return {.comparative = Use::dealt,
            .superlative = Use::dealt,
            .adverb = adjective.stem == "lēv" ? Use::rare : Use::dealt};
  }
  AdjectiveUsage usage;
  const bool is_checked = is_one_of(name, compared_without_adverb);
  // Most adjectives with no singular are numbers.
  if (!is_checked && adjective.numbers == Numbers::plural_only) return usage;
  const bool is_plain = is_only_positive(adjective, name);
  if (is_one_of(name, with_common_adverb)) {
    usage.adverb = Use::dealt;
  } else if (!is_plain && !is_one_of(name, without_adverb)) {
    usage.adverb = Use::rare;
  }
  if (is_plain || !is_compared(name)) return usage;
  if (!is_one_of(name, without_comparative)) {
    usage.comparative = is_checked || is_one_of(name, mainly_comparative) ? Use::dealt : Use::rare;
  }
  if (!is_one_of(name, without_superlative)) {
    usage.superlative = is_checked || is_one_of(name, mainly_superlative) ? Use::dealt : Use::rare;
  }
  return usage;
}

}  // namespace ludus::latin
