#pragma once

#include <map>
#include <span>

#include "server/store/accuracy.hpp"

namespace ludus::school {

// How far each pupil's past accuracy lies above or below that of the class. No view and no file holds it.
class Accuracies {
 public:
  explicit Accuracies(std::span<const store::TriesRow> rows);
  static Accuracies load(store::Database& database, const std::string& class_id);

  // It lies between -1 and 1. Few tries say little, so they leave it near 0.
  double edge_of(const std::string& pupil) const;

 private:
  std::map<std::string, double> edges_;
};

}  // namespace ludus::school
