#include "server/rooms/room_code.hpp"

#include <algorithm>
#include <array>

#include "common/text/ascii.hpp"

namespace ludus::rooms {
namespace {

// No vowels or Y, so no words. No B, G, L, Q, S, V or Z, which pass for 8, 6, 1, O, 5, U and 2.
constexpr std::string_view code_letters = "CDFHJKMNPRTWX";

// What can be read as rude or hateful even without vowels.
constexpr auto rude_runs = std::to_array<std::string_view>(
    {"CHNK", "CK",  "CM",  "CNT", "CP",  "CRP", "DK",  "DMN", "FC",  "FK", "FP",  "FRT", "FX",
     "HH",   "HMP", "JP",  "KK",  "KNT", "MF",  "PCP", "PHC", "PHK", "PK", "PMP", "PP",  "PRK",
     "PRN",  "RP",  "RTD", "THC", "TRD", "TT",  "TWT", "WHR", "WNK", "WP", "WTF", "XX"});

constexpr size_t shortest_code = 4;
constexpr size_t longest_code = 16;
constexpr size_t collisions_per_length = 3;

}  // namespace

std::string new_room_code(Random& random, const std::function<bool(const std::string&)>& is_taken) {
  for (size_t collisions = 0;;) {
    std::string code(shortest_code + collisions / collisions_per_length, ' ');
    for (char& letter : code) letter = code_letters[random.below(code_letters.size())];
    if (std::ranges::any_of(rude_runs, [&code](auto run) { return code.find(run) != std::string::npos; })) continue;
    if (!is_taken(code)) return code;
    ++collisions;
  }
}

bool is_shaped_like_code(std::string_view text) {
  return text.size() >= shortest_code && text.size() <= longest_code &&
         ascii_upper(text).find_first_not_of(code_letters) == std::string::npos;
}

}  // namespace ludus::rooms
