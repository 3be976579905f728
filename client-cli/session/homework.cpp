#include "client-cli/session/homework.hpp"

#include <algorithm>

#include "common/text/ascii.hpp"
#include "common/text/unicode.hpp"

namespace ludus::client {
namespace {

constexpr std::string_view before_card_code = "#card=";

}  // namespace

PupilPage read_pupil_page(const Json& reply) {
  auto page = read_as<PupilPage>(reply);
  std::vector<Assignment>& all = page.assignments;
  for (size_t index = 0; index < all.size(); ++index) {
    read_into(reply.at("assignments").at(index), all[index].mark);
    all[index].number = index + 1;
  }
  const auto first_done =
      std::stable_partition(all.begin(), all.end(), [](const Assignment& one) { return !one.mark.is_done(); });
  std::reverse(first_done, all.end());
  return page;
}

std::string card_code_in(std::string_view typed) {
  const size_t mark = typed.find(before_card_code);
  return trim(mark == std::string_view::npos ? typed : typed.substr(mark + before_card_code.size()));
}

bool looks_like_card(std::string_view typed) {
  constexpr size_t group_count = 3;
  constexpr size_t group_length = 4;
  if (typed.find(before_card_code) != std::string_view::npos) return true;
  std::string code = ascii_upper(trim(typed));
  // Anna-Lisa Rose is a name.
  if (!has_digit(code) && (code != trim(typed) || code.find(' ') != std::string::npos)) return false;
  std::ranges::replace(code, ' ', '-');
  const auto groups = split(code, '-');
  return groups.size() == group_count && std::ranges::all_of(groups, [](std::string_view group) {
           return group.size() == group_length &&
                  group.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == std::string_view::npos;
         });
}

}  // namespace ludus::client
