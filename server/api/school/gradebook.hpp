#pragma once

#include "server/api/school/homework_views.hpp"
#include "server/school/homework/marks.hpp"

namespace ludus::api {

// What a gradebook needs from the main thread.
struct GradebookRequest {
  school::ClassPtr school_class;
  int64_t year = 0;
  WallTime now{};
  std::set<std::string> card_holders;
};

GradebookRequest gradebook_request_in(Context& context, const Call& call);  // throws a Refusal

// Every pupil on the register by every assignment of one school year. It is slow to make, and so is made on the pool.
struct Gradebook {
  struct Column {
    store::AssignmentRow assignment;
    MarksByPupil marks;
  };

  struct Row {
    const school::Pupil* pupil = nullptr;
    std::vector<school::Mark> marks;  // one for each column
    std::optional<int64_t> mean_percent;
    int64_t practice_days = 0;
    bool has_card = false;
  };

  Gradebook(store::Database& database, const GradebookRequest& request);

  school::ClassPtr school_class;
  int64_t year = 0;
  std::map<int64_t, std::string> year_names;
  std::vector<Column> columns;  // by due date
  std::vector<Row> rows;        // in the register's order
};

}  // namespace ludus::api
