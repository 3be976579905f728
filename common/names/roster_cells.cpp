#include "common/names/roster_cells.hpp"

#include <algorithm>

#include "common/names/letters.hpp"
#include "common/names/matching.hpp"
#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus {
namespace {

// All these lists are in plain letters.
constexpr std::string_view title_words =
    "class list register roster year form grade period set group latin pupils students total page term printed "
    "exported generated klasse klassenliste gruppe kurs latein seite classe liste groupe clase grupo lista klas groep "
    "latijn klasa room raum salle";

// Nobody is called by one of these.
constexpr std::string_view label_words =
    "points possible average averages avg median total totals sum maximum minimum highest lowest deviation stdev date "
    "due deadline topic boys girls males females jungen madchen garcons filles weight weighting percent percentage "
    "count marks score scores target overall punkte punktzahl "
    "hochstpunktzahl maximalpunktzahl gesamtpunktzahl datum durchschnitt klassendurchschnitt notendurchschnitt schnitt "
    "mittelwert summe gesamt gewichtung anzahl moyenne moyennes bareme coefficient coef mediane puntos puntuacion "
    "promedio fecha punti punteggio totale pontos gemiddelde gemiddeld punten totaal weging srednia punkty";

// These are labels only together or beside one of those, since Max, Mark and Min are pupils too.
constexpr std::string_view weak_label_words =
    "mean max min mark out of class grade test standard std dev available raw top group the assignment media data note "
    "mogliche maximale erreichbare klasse der possibles de la du classe groupe posibles clase del possibili della "
    "mogelijke klas pass pupils students schuler eleves alumnos leerlingen number";
constexpr std::string_view other_labels = "mean outof maxmark classmean meanmark stddev media data notemax notemin";
constexpr std::string_view test_students =
    "teststudent demostudent previewstudent testschuler testteilnehmer etudianttest testetudiant estudiantedeprueba "
    "depruebaestudiante studentediprova diprovastudente testcursist";

constexpr std::string_view pupil_roles =
    "student students pupil learner attendee presenter participant member schuler schulerin teilnehmer teilnehmerin "
    "referent moderator eleve etudiant presentateur alumno alumna estudiante asistente moderador alunno alunna "
    "studente "
    "partecipante relatore aluno estudante participante leerling deelnemer uczen uczestnik elev";
constexpr std::string_view adult_roles =
    "teacher teachers editingteacher instructor tutor staff faculty ta aide assistant administrator admin manager "
    "principal counselor proctor librarian observer observing designer owner organizer organiser coorganizer "
    "coorganiser "
    "guardian parent relative carer mother father lehrer lehrerin lehrkraft trainer organisator mitorganisator "
    "besitzer "
    "eltern erziehungsberechtigte enseignant enseignante professeur organisateur coorganisateur responsable profesor "
    "profesora docente organizador coorganizador padre madre insegnante organizzatore genitore professor docent leraar "
    "leerkracht ouder nauczyciel organizator rodzic larare laerer districtadministrator siteadministrator "
    "systemadministrator";
constexpr std::string_view gone_statuses =
    "tobedeleted deleted inactive withdrawn dropped leaver unenrolled archived inaktiv abgemeldet ausgetreten inactif "
    "inactivo uitgeschreven";

size_t count_listed(const std::vector<std::string>& words, std::string_view list) {
  return static_cast<size_t>(std::ranges::count_if(words, [list](const auto& word) { return is_listed(word, list); }));
}

}  // namespace

bool is_roster_title(std::string_view text) {
  if (text.ends_with(':')) return true;
  const std::vector<std::string> words = plain_words(text);
  const size_t listed = count_listed(words, title_words);
  if (listed == 0) return false;
  const bool starts_as_title = is_listed(words.front(), title_words) || has_digit(words.front());
  return starts_as_title && (listed > 1 || has_digit(text));
}

bool is_mark_book_label(std::string_view name) {
  const std::string key = name_key(name);
  if (is_listed(key, other_labels) || is_listed(key, test_students)) return true;
  std::vector<std::string> words = plain_words(name);
  std::erase_if(words, has_digit);
  const size_t labels = count_listed(words, label_words);
  return labels > 0 && labels + count_listed(words, weak_label_words) == words.size();
}

bool is_other_data(std::string_view cell) {
  return has_digit(cell) || is_email_address(cell) || std::ranges::none_of(to_code_points(cell), is_letter) ||
         is_listed(name_key(cell),
                   "m f w d x v y n male female boy girl other nonbinary yes no true false mannlich weiblich masculin "
                   "feminin masculino femenino maschio femmina jongen meisje");
}

bool is_email_address(std::string_view word) {
  const size_t at = word.find('@');
  return at != std::string_view::npos && at > 0 && word.find('.', at) != std::string_view::npos;
}

bool is_login(std::string_view cell) {
  if (cell.find_first_of(" -'") != std::string_view::npos) return false;
  const std::u32string all = to_code_points(cell);
  const auto is_hump = [](char32_t first, char32_t next) { return !is_capital(first) && is_capital(next); };
  const bool has_hump = all.size() > 3 && std::adjacent_find(all.begin() + 3, all.end(), is_hump) != all.end();
  return has_hump || cell.substr(0, cell.size() - 1).find_first_of("._") != std::string_view::npos || has_digit(cell);
}

bool is_particle(std::string_view word) {
  return is_listed(
      name_key(word),
      "van von vom de den der des del dela della delle degli dei di da das do dos du la las le les los el al "
      "ul ben bin bint binti binte ibn ap te ten ter t het in op aan uit zu zum zur und af av y e i of the "
      "vd vander vanden so ni nic mac ua");
}

Standing standing_in(std::string_view cell) {
  const std::vector<std::string> words = plain_words(cell);
  if (count_listed(words, gone_statuses) > 0) return Standing::gone;
  if (count_listed(words, adult_roles) > 0) return Standing::adult;
  return count_listed(words, pupil_roles) > 0 ? Standing::pupil : Standing::unknown;
}

bool has_adults_title(std::string_view name) {
  const std::vector<std::string> words = plain_words(name);
  return words.size() > 1 &&
         is_listed(words.front(),
                   "mr mrs ms miss mx dr prof magister magistra herr frau mme madame monsieur sr sra senor senora "
                   "signora profssa meneer mevrouw mevr dhr juf");
}

}  // namespace ludus
