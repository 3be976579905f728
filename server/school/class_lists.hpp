#pragma once

#include "common/words/target_file.hpp"
#include "protocol/json.hpp"
#include "server/games/library.hpp"
#include "server/store/classes.hpp"

namespace ludus::school {

inline constexpr size_t max_target_list_lines = 10'000;
inline constexpr size_t max_target_list_bytes = size_t{256} * 1024;

// The kinds of list. Each is also the option that chooses one.
inline constexpr const char* vocabulary_kind = "vocabulary";
inline constexpr const char* target_list_kind = "target_list";

store::ListRow list_called(const std::string& kind, const std::string& name);

// A class's target list, and how its file was read.
struct TargetFile : TargetReading {
  std::string text;
};

// Throws std::invalid_argument with a sentence if the file is not text, or is over a limit.
TargetFile read_target_file(std::string_view text);

// The library with the class's list of that kind, if the options name one. Lists stay on disk until a game needs them.
games::Library with_chosen_list(store::Database& database, const std::string& class_id, const std::string& kind,
                                const Json& options, const games::Library& library);

}  // namespace ludus::school
