// A class list, as a teacher pastes or uploads it.

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "common/names/roster_file.hpp"
#include "common/text/decode.hpp"
#include "common/text/name.hpp"
#include "tests/fuzz/target.hpp"

namespace ludus::fuzz {
namespace {

void check_roster(std::string_view bytes, std::span<const tables::Role> chosen) {
  std::optional<RosterFile> file;
  if (!accepts([&] { file = read_roster(decode_text(bytes), chosen); })) return;
  require(std::ranges::is_sorted(file->lines, {}, &RosterLine::line), "lines are reported in order");
  for (const std::string& note : file->notes) require_message(note);
  for (const tables::Column& column : file->columns) {
    require(std::ranges::count(roster_roles(), column.role) == 1, "a column has one of a class list's roles");
    require_printable(column.header);
    for (const std::string& sample : column.samples) require_printable(sample);
  }

  std::set<std::string> names;
  for (const RosterLine& line : file->lines) {
    require(line.line >= 1 && line.line <= bytes.size(), "a line's number is in the file");
    const std::array outcomes{line.name, line.problem, line.skipped};
    require(std::ranges::count(outcomes, "") == 2, "a line is a pupil, a problem or skipped", line.text);
    require_printable(line.text);
    for (const std::string& outcome : outcomes) require_printable(outcome);
    if (line.name.empty()) continue;
    require(check_name(line.name, max_pupil_name).name == line.name, "a pupil's name could also be typed", line.name);
    require(names.insert(fold(line.name)).second, "no two pupils have one name", line.name);
  }
  require(names.size() <= max_roster_lines, "a class list keeps to its limit");
}

}  // namespace
}  // namespace ludus::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  // The first bytes also serve as the teacher's choice of roles.
  const std::string_view bytes = ludus::fuzz::bytes_of(data, size);
  std::vector<ludus::tables::Role> chosen;
  for (const unsigned char byte : bytes.substr(0, 4))
    chosen.push_back(ludus::roster_roles()[byte % ludus::roster_roles().size()]);
  ludus::fuzz::check_roster(bytes, {});
  ludus::fuzz::check_roster(bytes, chosen);
  return 0;
}
