#pragma once

#include "bench/load/bots/bot.hpp"
#include "common/latin/lexicon.hpp"

namespace ludus::load {

// What the Latin bots share. They mostly match rightly, but also take hints and make mistakes: unlike a right match,
// those would be accepted a second time.
class TileBot : public Bot {
 public:
  Json empty_tally() const override { return {{"points", 0}, {"mistakes", 0}}; }

  void add_to_tally(Json& tally, const Json& /*action*/, const Json& reply) const override {
    tally["points"] = tally["points"].get<int64_t>() + reply.at("points").get<int64_t>();
    if (reply.value("result", "") == "wrong") tally["mistakes"] = tally["mistakes"].get<int64_t>() + 1;
  }

  Json tally_in(const Json& view) const override {
    return {{"points", view.at("state").at("points")}, {"mistakes", view.at("state").at("mistake_count")}};
  }

 protected:
  static constexpr size_t moves_to_a_slip = 12;

  std::vector<latin::Slot> readings_of(const Json& tile, latin::Part part) const {
    std::vector<latin::Slot> slots;
    for (const latin::Reading& reading :
         lexicon_.readings_of(tile.at("text").get<std::string>(), latin::Match::exact)) {
      const latin::Slot& slot = reading.slot;
      if (part == latin::Part::verb) {
        if (reading.word->part == part && slot.is_conjugated()) slots.push_back(slot);
      } else if (slot.gender && (reading.word->part == latin::Part::noun) == (part == latin::Part::noun)) {
        slots.push_back(slot.agreement());
      }
    }
    return slots;
  }

 private:
  const latin::Lexicon& lexicon_ = latin::Lexicon::built_in();
};

}  // namespace ludus::load
