#include "server/store/pupil_attempts.hpp"

namespace ludus::store {

void read_attempts_of_pupil(Database& database, const std::string& pupil,
                            const std::function<void(const PupilsAttempt&)>& visit) {
  // A match that needed a hint has tested nothing.
  Rows rows = database.query(
      "SELECT at, iif(kind = 'right' AND fails != '[]', 'met', kind), skills, forms"
      " FROM attempts INDEXED BY attempts_by_pupil WHERE pupil = ? ORDER BY at, id",
      pupil);
  while (rows.next()) visit({rows.time(0), rows.text(1), rows.text(2), rows.text(3)});
}

}  // namespace ludus::store
