#pragma once

#include "server/games/tiles/dracones/messages.hpp"
#include "server/games/tiles/dracones/modifier.hpp"
#include "server/games/tiles/options.hpp"

namespace ludus::games::dracones {

inline constexpr auto kind_names = std::to_array<std::string_view>({"noun", "adjective", "praemium"});

// A tile before its readings are looked up.
struct Placed {
  Position position;
  Kind kind = Kind::praemium;
  std::string text = "praemium";

  latin::Part part() const { return kind == Kind::noun ? latin::Part::noun : latin::Part::adjective; }
};

struct Options {
  tiles::CommonOptions common;
  size_t layout = standard_layout;
  std::vector<latin::Case> cases{latin::Case::nominative, latin::Case::genitive, latin::Case::dative,
                                 latin::Case::accusative, latin::Case::ablative};
  std::vector<int> declensions{1, 2, 3, 4, 5};
  std::vector<Modifier> modifiers{Modifier::adjective};
  std::vector<Placed> fixed;  // in the order of their positions

  static const OptionTable<Options>& table();

  // What the given options leave open becomes all of the syllabus. Throws a `bad_option` Refusal if nothing is left.
  void keep_to(const latin::Syllabus& syllabus, const Fields& given);

  bool is_inside_level(const latin::Reading& reading) const;
  std::vector<latin::Topic> topics() const;
};

}  // namespace ludus::games::dracones
