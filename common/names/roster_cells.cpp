#include "common/names/roster_cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "common/names/letters.hpp"
#include "common/names/matching.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

bool has_digit(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

bool is_email_address(std::string_view word) {
  const size_t at = word.find('@');
  return at != std::string_view::npos && at > 0 && word.find('.', at) != std::string_view::npos;
}

// Headings in English, German, French, Spanish, Italian and Dutch, as `name_key` gives them.
constexpr auto column_headings = std::to_array<std::pair<RosterColumn, std::string_view>>({
    {RosterColumn::first,
     "first firstname firstnames fname forename forenames given givenname givennames christianname vorname vornamen "
     "prenom prenoms nombredepila primernombre voornaam voornamen"},
    {RosterColumn::preferred,
     "preferred preferredname preferredfirstname preferredforename chosenname knownas nickname goesby rufname "
     "prenomusuel prenomdusage nombrepreferido nomepreferito roepnaam"},
    {RosterColumn::particle, "tussenvoegsel tussenvoegsels voorvoegsel"},
    {RosterColumn::surname,
     "last lastname lname surname surnames family familyname secondname preferredsurname preferredlastname nachname "
     "familienname zuname nomdefamille apellido apellidos primerapellido apellido1 cognome achternaam familienaam"},
    {RosterColumn::name,
     "name names fullname displayname nameofpupil nameofstudent surnamefirstname surnameforename lastnamefirstname "
     "lastfirst firstandlastname firstnamelastname namevorname vollstandigername schulername nom noms nomcomplet "
     "nomprenom nometprenom prenomnom nomdeleleve nombre nombres nombrecompleto nombreyapellidos apellidosynombre "
     "apellidosnombre nome nomecompleto nominativo cognomeenome nomeecognome naam namen volledigenaam"},
    {RosterColumn::pupil,
     "pupil pupils student students learner learners schuler schulerin schulerinnen eleve eleves alumno alumnos "
     "alumnoa "
     "estudiante alunno alunni studente leerling leerlingen"},
});

}  // namespace

RosterColumn column_headed(std::string_view heading) {
  std::vector<std::string> words = plain_words(heading);
  while (words.size() > 1 && is_listed(words.front(), "pupil pupils student students child childs learner legal")) {
    words.erase(words.begin());
  }
  if (!words.empty() && words.back() == "required") words.pop_back();
  const std::string key = fmt::format("{}", fmt::join(words, ""));
  for (const auto& [column, keys] : column_headings) {
    if (is_listed(key, keys)) return column;
  }
  return RosterColumn::other;
}

bool is_roster_title(std::string_view text) {
  if (text.ends_with(':') || text.starts_with("# ")) return true;
  const auto is_title_word = [](const std::string& word) {
    return is_listed(
        word,
        "class list register roster year form grade period set group latin pupils students total page term "
        "printed exported generated klasse klassenliste latein classe liste clase lista klas");
  };
  const std::vector<std::string> words = plain_words(text);
  const auto title_words = std::ranges::count_if(words, is_title_word);
  if (title_words == 0) return false;
  const bool starts_as_title = is_title_word(words.front()) || has_digit(words.front());
  return starts_as_title && (title_words > 1 || has_digit(text));
}

bool is_other_data(std::string_view cell) {
  return has_digit(cell) || is_email_address(cell) || std::ranges::none_of(to_code_points(cell), is_letter) ||
         is_listed(name_key(cell),
                   "m f w d x v y n male female boy girl other nonbinary yes no true false mannlich weiblich masculin "
                   "feminin masculino femenino maschio femmina jongen meisje");
}

std::string without_other_data(std::string_view cell) {
  std::vector<std::string_view> words = split(cell, ' ');
  const auto removed = std::erase_if(words, [](std::string_view word) {
    const bool is_formula = word.find_first_of("=+-@") == 0;
    return !is_formula && (is_email_address(word) || std::ranges::count_if(word, is_ascii_digit) >= 4);
  });
  if (removed == 0) return std::string(cell);
  const std::string kept = fmt::format("{}", fmt::join(words, " "));
  return trim(kept.substr(0, kept.find_last_not_of(" ,;:-") + 1));
}

std::string turned_round(std::string_view cell) {
  const std::vector<std::string_view> parts = split(cell, ',');
  if (parts.size() != 2 || cell.find_first_of("=+-@") == 0) return std::string(cell);
  const std::string surname = trim(parts[0]);
  const std::string first = trim(parts[1]);
  if (is_listed(name_key(first), "jr jnr sr ii iii iv")) return std::string(cell);
  return trim(first + ' ' + surname);
}

}  // namespace ludus
