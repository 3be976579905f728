#include "common/latin/lists/headers.hpp"

#include <algorithm>

#include "common/tables/chapters.hpp"
#include "common/text/ascii.hpp"

namespace ludus::latin {
namespace {

using tables::Role;

constexpr size_t most_words_in_a_header = 6;

// The first role with one of a header's words is taken, so "word class" is no entry and "Latin forms" is not either.
constexpr auto header_words = std::to_array<std::pair<Role, std::string_view>>({
    {Role::ignored,
     "id nr rank frequency sort note notes notiz notizen bemerkung comment comments example examples beispiel "
     "derivative derivatives derivations derives etymology geheugensteun audio image semantic"},
    {Role::part,
     "speech pos class type category wortart woordsoort nature categorie categoria mowy conjugation conj konjugation "
     "conjugaison declension decl deklination declinaison"},
    {Role::gender, "gender genus geschlecht geslacht genre genere genero rodzaj"},
    {Role::meaning,
     "meaning meanings definition definitions translation translations gloss english back deutsch deutsche german "
     "bedeutung bedeutungen ubersetzung uebersetzung nederlands vertaling betekenis francais french traduction sens "
     "signification italiano traduzione significato espanol castellano traduccion significado portugues traducao "
     "polski "
     "znaczenie tlumaczenie cesky preklad vyznam svenska dansk norsk suomi magyar"},
    {Role::forms,
     "forms formen form forme formes vormen genitive genitiv genitief genitif genitivo gen stammformen stamtijden "
     "infinitive infinitiv inf perfect perfekt perf supine ppp participle parts paradigma"},
    {Role::entry,
     "latin latein lateinisch latijn latino latim latine latinum łacina latinsky headword lemma entry term word words "
     "wort woord mot parola palabra słowo vokabel vokabeln vocabulum vocab vocabulary begriff front nominative "
     "nominativ grundform"},
});

bool has_one_of(const std::vector<std::string_view>& words, std::string_view list) {
  return std::ranges::find_first_of(words, split(list, ' ')) != words.end();
}

}  // namespace

std::optional<Role> role_headed(const std::string& header) {
  const std::vector<std::string_view> words = split(header, ' ');
  if (words.size() > most_words_in_a_header) return std::nullopt;
  if (tables::is_chapter_header(header) && !tables::is_numbered_chapter(header)) return Role::chapter;
  const auto* const found =
      std::ranges::find_if(header_words, [&words](const auto& role) { return has_one_of(words, role.second); });
  return found == header_words.end() ? std::nullopt : std::optional(found->first);
}

bool has_title_word(std::string_view text) {
  const std::string plain = tables::plain_header(text);
  return role_headed(plain) ||
         has_one_of(
             split(plain, ' '),
             "adjectives adverbs conjunctions list nouns others prepositions pronouns verbs adjektive substantive "
             "verben wortschatz woordenlijst werkwoorden vocabulaire noms verbes adjectifs");
}

}  // namespace ludus::latin
