#include "common/names/rude.hpp"

#include <algorithm>
#include <map>

#include "common/files/embedded.hpp"
#include "common/names/disguise.hpp"
#include "common/names/handed_out.hpp"
#include "common/random/token.hpp"
#include "common/text/ascii.hpp"

namespace ludus {
namespace embedded {
EmbeddedFiles name_data();
}

namespace {

using RudeWords = std::vector<std::string_view>;
using Licence = DisguisedName::Licence;

// The words under a heading such as "[anywhere]", where the file explains what they are.
const RudeWords& words_under(std::string_view heading) {
  static const std::map<std::string_view, RudeWords> sections = [] {
    std::map<std::string_view, RudeWords> read;
    std::string_view current;
    for (const std::string_view line : split(embedded::name_data().front().content, '\n')) {
      if (line.starts_with('[')) {
        current = line;
      } else if (!line.empty() && !line.starts_with('#')) {
        std::ranges::copy(split(line, ' '), std::back_inserter(read[current]));
      }
    }
    return read;
  }();
  return sections.at(heading);
}

struct Stretch {
  size_t from = 0;
  size_t to = 0;
};

std::vector<Stretch> stretches_of(const DisguisedName& name, std::string_view heading, Licence licence = {}) {
  std::vector<Stretch> found;
  for (const std::string_view word : words_under(heading)) {
    for (size_t from = 0; from < name.size(); ++from) {
      for (const size_t to : name.ends_of(word, from, licence)) found.push_back({from, to});
    }
  }
  return found;
}

class RudenessCheck {
 public:
  explicit RudenessCheck(std::string_view name) : name_(name) {
    for (const Stretch real : stretches_of(name_, "[innocent]")) {
      if (is_whole(real) && name_.is_plain(real.from, real.to)) name_.exempt(real.from, real.to);
    }
    leering_ = stretches_of(name_, "[leering]");
    padding_ = stretches_of(name_, "[padding]");
    padding_.insert(padding_.end(), leering_.begin(), leering_.end());
  }

  bool finds_any() const {
    return !stretches_of(name_, "[anywhere]", {.doubling = true}).empty() ||
           any("[anywhere]", {.across_gaps = true, .doubling = true}, &RudenessCheck::is_whole) ||
           any("[phrases]", {.across_gaps = true}, &RudenessCheck::is_whole) ||
           any("[words]", {}, &RudenessCheck::is_padded_word) ||
           any("[words]", {.across_gaps = true}, &RudenessCheck::is_broken_word) ||
           any("[also names]", {}, &RudenessCheck::is_not_meant_as_name);
  }

 private:
  bool any(std::string_view heading, Licence licence, bool (RudenessCheck::*counts)(Stretch) const) const {
    return std::ranges::any_of(stretches_of(name_, heading, licence), [&](Stretch s) { return (this->*counts)(s); });
  }

  bool is_whole(Stretch word) const { return name_.is_edge(word.from) && name_.is_edge(word.to); }

  bool is_alone(Stretch word) const {
    return !name_.has_letters(0, word.from) && !name_.has_letters(word.to, name_.size());
  }

  // "Pe nis", but not "Shi T" or "T Watt", which are names with an initial.
  bool is_broken_word(Stretch word) const {
    return is_alone(word) && !name_.stands_alone(word.from) && !name_.stands_alone(word.to - 1);
  }

  bool is_padded_word(Stretch word) const {
    std::vector<bool> may_start(name_.size() + 1);
    std::vector<bool> may_end(name_.size() + 1);
    for (size_t place = 0; place <= name_.size(); ++place) {
      const size_t back = name_.size() - place;
      may_start[place] = name_.is_edge(place) ||
                         std::ranges::any_of(padding_, [&](Stretch s) { return s.to == place && may_start[s.from]; });
      may_end[back] = name_.is_edge(back) ||
                      std::ranges::any_of(padding_, [&](Stretch s) { return s.from == back && may_end[s.to]; });
    }
    return may_start[word.from] && may_end[word.to];
  }

  bool is_not_meant_as_name(Stretch word) const {
    if (is_alone(word) || (is_whole(word) && !name_.is_plain(word.from, word.to))) return true;
    return std::ranges::any_of(leering_, [&](Stretch next) {
      return (next.to == word.from && is_padded_word({next.from, word.to})) ||
             (next.from == word.to && is_padded_word({word.from, next.to}));
    });
  }

  DisguisedName name_;
  std::vector<Stretch> leering_;
  std::vector<Stretch> padding_;
};

}  // namespace

bool is_rude_name(std::string_view name) {
  const auto is_in_name = [name](std::string_view sign) { return name.find(sign) != std::string_view::npos; };
  return std::ranges::any_of(words_under("[signs]"), is_in_name) || RudenessCheck(name).finds_any();
}

std::string name_in_public(const std::string& name, std::string_view owner_id,
                           const std::function<bool(const std::string&)>& is_taken) {
  if (!is_rude_name(name)) return name;
  Random random = Random::seeded(std::stoull(hash_token(owner_id).substr(0, 16), nullptr, 16));
  return hand_out_name(random, [&is_taken](const std::string& friendly) { return is_taken && is_taken(friendly); });
}

}  // namespace ludus
