#include "server/school/syllabus/sample.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "common/latin/topic.hpp"

namespace ludus::school {
namespace {

// Forms are also put in this many arbitrary heaps, so that a small syllabus has a fair sample too.
constexpr uint64_t heaps_of_forms = 4;

enum class Trait : uint8_t { heap, kind, deponent, adverb, degree, voice, mood, tense, number, person, of_case };

uint64_t scrambled(uint64_t value) {
  value = (value ^ (value >> 31U)) * 0x9E3779B97F4A7C15U;
  return (value ^ (value >> 29U)) * 0xBF58476D1CE4E5B9U;
}

// Each form draws a lot, and stands for each of its traits in which no other has a lower one.
class FormLottery {
 public:
  void enter(const latin::Reading& reading, uint64_t lot) {
    const latin::Word& word = *reading.word;
    const latin::Slot& slot = reading.slot;
    const auto offer = [&](Trait trait, size_t value) {
      auto& winner = winners_.try_emplace({word.part, trait, value}, lot, reading).first->second;
      if (lot < winner.first) winner = {lot, reading};
    };
    const auto offer_if = [&offer](Trait trait, const auto& feature) {
      if (feature) offer(trait, static_cast<size_t>(*feature));
    };
    if (word.part <= latin::Part::verb) {
      offer(Trait::heap, (lot >> 32U) % heaps_of_forms);
      offer_if(Trait::number, slot.number);
    }
    if (word.part == latin::Part::verb) {
      offer(Trait::kind, latin::conjugation_of(word));
      if (word.is_deponent()) offer(Trait::deponent, 0);
    } else {
      offer(Trait::kind, static_cast<size_t>(word.declension));
    }
    if (word.part == latin::Part::noun) offer_if(Trait::of_case, slot.grammatical_case);
    if (slot.is_adverb) offer(Trait::adverb, 0);
    offer_if(Trait::degree, slot.degree);
    offer_if(Trait::voice, slot.voice);
    offer_if(Trait::mood, slot.mood);
    offer_if(Trait::tense, slot.tense);
    offer_if(Trait::person, slot.person);
  }

  std::vector<latin::Reading> winners() const {
    std::map<std::tuple<latin::Part, latin::Slot, const latin::Word*>, latin::Reading> in_order;
    for (const auto& [trait, winner] : winners_) {
      const latin::Reading& reading = winner.second;
      in_order.try_emplace({reading.word->part, reading.slot, reading.word}, reading);
    }
    std::vector<latin::Reading> readings;
    readings.reserve(in_order.size());
    for (const auto& [place, reading] : in_order) readings.push_back(reading);
    return readings;
  }

 private:
  std::map<std::tuple<latin::Part, Trait, size_t>, std::pair<uint64_t, latin::Reading>> winners_;
};

}  // namespace

FormSample sample_of(const games::LatinWords& words) {
  FormSample sample;
  FormLottery lottery;
  for (const latin::Word* word : words.dealt()) {
    // A new chapter changes every lot, so that it shows too.
    uint64_t ticket = scrambled(scrambled(words.chapters().size() + 1) + words.listed().place_of(*word));
    words.listed().for_each_form(*word, [&](const latin::Reading& reading) {
      ++ticket;
      if (reading.use > latin::Use::deponent || !words.is_known(reading)) return;
      ++sample.forms;
      lottery.enter(reading, scrambled(ticket));
    });
  }
  sample.readings = lottery.winners();
  return sample;
}

}  // namespace ludus::school
