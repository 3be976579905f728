// A pupil picks any match that is open, by any of the readings that make it one. If they misread a tile of it, they
// take that tile with those that come nearest to matching it and do not. Then they look again.

#include "bench/weaknesses/lesson.hpp"
#include "common/latin/topic.hpp"
#include "server/games/tiles/dracones/options.hpp"
#include "server/games/tiles/dracones/solitaire.hpp"
#include "server/games/tiles/parimpar/hand.hpp"
#include "server/games/tiles/parimpar/options.hpp"

namespace ludus::bench {
namespace {

namespace dracones = games::dracones;
namespace parimpar = games::parimpar;
using games::tiles::TileId;
using games::tiles::TileIds;
using Slots = std::vector<latin::Slot>;

// Tiles that a pupil might take together.
struct Selection {
  TileIds tiles;
  size_t failing_properties = 0;
  std::vector<std::vector<std::string>> ways;  // the tiles' skills, for each choice of readings that matches
};

class TilePupils {
 public:
  using IsMatch = bool (*)(const Slots& readings);

  TilePupils(Lesson& lesson, const games::tiles::Referee& referee, const char* move, IsMatch is_match)
      : lesson_(lesson), referee_(referee), move_(move), is_match_(is_match) {}

  // Plays until the pupil has taken one of these or has claimed that none matches. Gives the tiles that they took.
  TileIds take_one_of(games::Seat seat, const std::vector<TileIds>& open) {
    std::vector<const Selection*> matches;
    std::vector<const Selection*> misses;
    for (const TileIds& tiles : open) {
      const Selection& selection = selection_of(tiles);
      if (!selection.ways.empty()) matches.push_back(&selection);
      if (selection.failing_properties > 0) misses.push_back(&selection);
    }
    if (matches.empty()) {
      lesson_.act(seat, {{"type", "no_more"}});
      return {};
    }
    while (true) {
      const Selection& meant = *lesson_.any_of(matches);
      const std::optional<size_t> misread = lesson_.draw_error(lesson_.any_of(meant.ways));
      const Selection* miss = misread ? near_miss_with(meant.tiles[*misread], misses) : nullptr;
      lesson_.act(seat, {{"type", move_}, {"tiles", miss ? miss->tiles : meant.tiles}});
      if (!miss) return meant.tiles;
    }
  }

 private:
  const Selection* near_miss_with(TileId tile, std::vector<const Selection*> misses) {
    std::erase_if(misses, [tile](const Selection* miss) { return std::ranges::count(miss->tiles, tile) == 0; });
    if (misses.empty()) return nullptr;
    const size_t fewest = std::ranges::min(misses, {}, &Selection::failing_properties)->failing_properties;
    std::erase_if(misses, [fewest](const Selection* miss) { return miss->failing_properties > fewest; });
    return lesson_.any_of(misses);
  }

  // The whole class has one deal, so each selection is judged once.
  const Selection& selection_of(const TileIds& tiles) {
    if (const auto found = selections_.find(tiles); found != selections_.end()) return found->second;
    const games::tiles::Judgement judgement = referee_.judge_match(tiles);
    Selection selection{tiles, judgement.fails.size()};
    if (judgement.readings.empty())
      selection.ways.emplace_back();  // PRAEMIUM takes no skill
    else if (judgement.fails.empty())
      selection.ways = ways_to_match(tiles);
    return selections_.emplace(tiles, std::move(selection)).first->second;
  }

  std::vector<std::vector<std::string>> ways_to_match(const TileIds& tiles) const {
    std::vector<Slots> choices{{}};
    for (const TileId tile : tiles) {
      for (const Slots& chosen : std::exchange(choices, {})) {
        for (const latin::Slot& reading : referee_.face(tile).inside) choices.emplace_back(chosen).push_back(reading);
      }
    }
    std::vector<std::vector<std::string>> ways;
    for (const Slots& readings : choices) {
      if (!is_match_(readings)) continue;
      std::vector<std::string>& skills = ways.emplace_back();
      for (size_t place = 0; place < tiles.size(); ++place) {
        const latin::Slot& reading = readings[place];
        const std::string& column = referee_.face(tiles[place]).word_with(reading).column;
        skills.push_back(latin::Topic{latin::row_of(reading), latin::column_of(reading, column)}.skill());
      }
    }
    return ways;
  }

  Lesson& lesson_;
  const games::tiles::Referee& referee_;
  const char* move_;
  IsMatch is_match_;
  std::map<TileIds, Selection> selections_;
};

std::vector<TileIds> pairs_among(const TileIds& free, const dracones::Dealt& dealt) {
  using enum dracones::Kind;
  std::vector<TileIds> pairs;
  for (const TileId one : free) {
    for (const TileId other : free) {
      const std::pair kinds(dealt.tiles[one].kind, dealt.tiles[other].kind);
      if (kinds == std::pair(noun, adjective) || (kinds == std::pair(praemium, praemium) && one < other))
        pairs.push_back({one, other});
    }
  }
  return pairs;
}

// Nobody gets the colours wrong.
std::vector<TileIds> triples_on(const parimpar::Table& table, const parimpar::Dealt& dealt) {
  TileIds open;
  for (const auto& [place, tile] : table.open()) open.push_back(tile);
  std::ranges::sort(open);
  const auto are_alike = [&](size_t one, size_t other) {
    return dealt.tiles[open[one]].colour == dealt.tiles[open[other]].colour;
  };
  std::vector<TileIds> triples;
  for (size_t first = 0; first < open.size(); ++first) {
    for (size_t second = first + 1; second < open.size(); ++second) {
      for (size_t third = second + 1; third < open.size(); ++third) {
        if (are_alike(first, second) == are_alike(first, third) && are_alike(first, third) == are_alike(second, third))
          triples.push_back({open[first], open[second], open[third]});
      }
    }
  }
  return triples;
}

bool do_agree(const Slots& readings) { return readings[0].agreement() == readings[1].agreement(); }

bool are_a_group(const Slots& readings) {
  const auto card = [&readings](size_t place) { return parimpar::Card{.readings = {&readings[place], 1}}; };
  return parimpar::is_group({card(0), card(1), card(2)});
}

std::vector<std::string> skills_in(const std::vector<latin::Topic>& topics) {
  std::vector<std::string> skills(topics.size());
  std::ranges::transform(topics, skills.begin(), &latin::Topic::skill);
  return skills;
}

}  // namespace

std::vector<std::string> skills_of_dracones(const games::Options& options, const games::Library& /*library*/) {
  return skills_in(options.as<dracones::Options>().topics());
}

std::vector<std::string> skills_of_parimpar(const games::Options& options, const games::Library& /*library*/) {
  return skills_in(options.as<parimpar::Options>().level().topics());
}

void play_dracones(Lesson& lesson) {
  const games::Event deal = lesson.seeded_deal();
  lesson.start(deal);
  const auto& dealt = deal.as<dracones::Dealt>();
  const dracones::Solitaire referee(dealt);
  const dracones::Layout layout({dealt.tiles.begin(), dealt.tiles.end()});
  TilePupils pupils(lesson, referee, "match", do_agree);
  for (games::Seat seat = 0; seat < Lesson::pupils; ++seat) {
    for (dracones::Remaining remaining = layout.all(); lesson.is_playing(seat);) {
      const std::vector<TileIds> pairs = pairs_among(layout.free_tiles(remaining), dealt);
      for (const TileId taken : pupils.take_one_of(seat, pairs)) remaining.reset(taken);
    }
  }
}

void play_parimpar(Lesson& lesson) {
  const games::Event deal = lesson.seeded_deal();
  lesson.start(deal);
  const auto& dealt = deal.as<parimpar::Dealt>();
  const parimpar::Hand referee(dealt);
  TilePupils pupils(lesson, referee, "group", are_a_group);
  for (games::Seat seat = 0; seat < Lesson::pupils; ++seat) {
    for (parimpar::Table table(dealt.tiles.size()); lesson.is_playing(seat);)
      table.replace(pupils.take_one_of(seat, triples_on(table, dealt)));
  }
}

}  // namespace ludus::bench
