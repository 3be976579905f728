#include "common/names/roster_headers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <map>

#include "common/names/letters.hpp"
#include "common/text/ascii.hpp"

namespace ludus {
namespace {

using tables::Role;

// "Student" alone heads whole names. In "Student's first name" it adds nothing, and neither do the joining words.
constexpr std::string_view words_for_pupil =
    "pupil pupils student students child children learner learners participant participants attendee kind schuler "
    "schulerin schulerinnen schulers teilnehmer eleve eleves etudiant alumno alumnos alumna alumnado estudiante "
    "estudiantes alumne alunno alunni allievo studente aluno leerling leerlingen uczen ucznia zak elev oppilas tanulo";
constexpr std::string_view joining_words =
    "s a in innen of the and d de del dell des di do l e en et i und van y legal required";

constexpr std::string_view preferred_surnames =
    "preferredsurname preferredlastname preferredfamilyname chosensurname nomusage";

// Headers in plain letters, without spaces and without the words above.
constexpr auto roster_headers = std::to_array<std::pair<Role, std::string_view>>({
    {Role::first_name,
     "first firstname firstnames fname forename forenames given givenname givennames christianname vorname vornamen "
     "prenom prenoms premierprenom prenom1 nombrepila primernombre primeironome nomeproprio voornaam voornamen imie "
     "imiona pierwszeimie krestnijmeno fornamn fornavn etunimi etunimet keresztnev utonev prenume имя"},
    {Role::preferred_name,
     "preferred preferredname preferredfirstname preferredforename preferredgivenname chosenname knownas nickname "
     "goesby rufname prenomusuel prenomusage nombrepreferido nomepreferito roepnaam tilltalsnamn kutsumanimi"},
    {Role::particle, "tussenvoegsel tussenvoegsels tussenv voorvoegsel voorvoegsels voorv namenszusatz"},
    {Role::surname,
     "last lastname lastnames lname surname surnames family familyname secondname longname nachname familienname "
     "zuname langname nomfamille nomnaissance apellido apellidos primerapellido apellido1 cognom cognoms cognome "
     "sobrenome apelido apelidos ultimonome achternaam familienaam nazwisko prijmeni priezvisko prezime priimek "
     "efternamn efternavn etternavn sukunimi vezeteknev csaladnev numefamilie επωνυμο επιθετο фамилия"},
    {Role::surname, preferred_surnames},
    {Role::name,
     "name names fullname displayname sortablename studentname pupilname vollstandigername anzeigename schulername "
     "nom noms nomcomplet nombre nombres nombrecompleto nome nomecompleto nominativo naam namen volledigenaam jmeno "
     "meno ime namn navn nimi nev nume ονομα ονοματεπωνυμο фио"},
    {Role::role,
     "role roles type usertype status enrollmentstatus enrolmentstatus rolle rollen statut rol ruolo funcao funcion "
     "rola roll"},
    {Role::ignored,
     "id sourcedid userid sisuserid sisloginid idnumber number no nr username email mail mailaddress mailadresse "
     "emailaddress "
     "adressemail correoelectronico middlename middlenames dob dateofbirth birthdate datebirth geburtsdatum gender sex "
     "geschlecht sexe sexo class klasse classe clase klas klasa form reg year group groups section notes upn "
     "firstjoin lastleave duration"},
});

std::optional<Role> role_of_key(std::span<const std::string> words) {
  static const std::map<std::string_view, Role> roles = [] {
    std::map<std::string_view, Role> all;
    for (const auto& [role, keys] : roster_headers) {
      for (const std::string_view key : split(keys, ' ')) all.emplace(key, role);
    }
    return all;
  }();
  const auto found = roles.find(fmt::format("{}", fmt::join(words, "")));
  return found == roles.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> header_words(std::string_view header) {
  std::vector<std::string> words = plain_words(tables::plain_header(header));
  std::erase_if(words, [](const std::string& word) { return is_listed(word, joining_words); });
  return words;
}

bool is_word_for_pupil(const std::string& word) { return is_listed(word, words_for_pupil); }

}  // namespace

std::optional<Role> roster_role_headed(std::string_view header) {
  constexpr size_t most_words = 8;
  std::vector<std::string> words = header_words(header);
  if (words.empty() || words.size() > most_words) return std::nullopt;
  std::erase_if(words, is_word_for_pupil);
  if (words.empty()) return Role::name;
  if (const auto role = role_of_key(words)) return role;
  // "Surname, first name" is two headers in one.
  const std::span<const std::string> all = words;
  for (size_t cut = 1; cut < all.size(); ++cut) {
    if (is_name_role(role_of_key(all.first(cut))) && is_name_role(role_of_key(all.subspan(cut)))) return Role::name;
  }
  return std::nullopt;
}

bool is_name_role(std::optional<Role> role) { return role && role != Role::ignored && role != Role::role; }

bool heads_preferred_surname(std::string_view header) {
  std::vector<std::string> words = header_words(header);
  std::erase_if(words, is_word_for_pupil);
  return is_listed(fmt::format("{}", fmt::join(words, "")), preferred_surnames);
}

}  // namespace ludus
