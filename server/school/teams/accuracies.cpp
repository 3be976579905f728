#include "server/school/teams/accuracies.hpp"

namespace ludus::school {
namespace {

// Pupils change, and the reading stays quick however old the class is.
constexpr int64_t latest_that_count = 20;

// Everybody starts with so many tries at the accuracy of the class.
constexpr double tries_taken_for_granted = 10;

}  // namespace

Accuracies::Accuracies(std::span<const store::TriesRow> rows) {
  double right = 0;
  double tries = 0;
  for (const store::TriesRow& row : rows) {
    right += static_cast<double>(row.right);
    tries += static_cast<double>(row.tries);
  }
  for (const store::TriesRow& row : rows) {
    const auto own_tries = static_cast<double>(row.tries);
    const double expected = own_tries * right / tries;
    edges_[row.pupil] = (static_cast<double>(row.right) - expected) / (own_tries + tries_taken_for_granted);
  }
}

Accuracies Accuracies::load(store::Database& database, const std::string& class_id) {
  return Accuracies(store::load_tries(database, class_id, latest_that_count));
}

double Accuracies::edge_of(const std::string& pupil) const {
  const auto found = edges_.find(pupil);
  return found == edges_.end() ? 0 : found->second;
}

}  // namespace ludus::school
