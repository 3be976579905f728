#include <fmt/format.h>
#include <gmock/gmock.h>

#include "client-cli/games/target_word/notes_grid.hpp"
#include "client-cli/games/target_word/probe_columns.hpp"
#include "client-cli/ui/lists.hpp"
#include "client-cli/ui/text_area.hpp"
#include "tests/client-cli/unit/picture.hpp"
#include "tests/client-cli/unit/sample_view.hpp"

namespace ludus::client {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Canvas, KeepsWideCharactersWholeAndAccentsWithTheirLetters) {
  Canvas canvas(6, 1);
  Area(canvas).write(0, 0, "q\u0301李小龍");
  EXPECT_EQ(text_on(canvas), "q\u0301李小 \n");
  Area(canvas).write(2, 0, "xy");
  EXPECT_EQ(text_on(canvas), "q\u0301 xy  \n");
}

TEST(Canvas, ShowsNoControlCharacter) {
  Canvas canvas(4, 1);
  Area(canvas).write(0, 0, "\x1b[2J");
  EXPECT_EQ(text_on(canvas), "\uFFFD[2J\n");
}

TEST(TextField, EditsAtTheCaret) {
  TextField field(4, "dy");
  for (const Key key :
       {Key{.code = Key::left}, Key{.character = U'a'}, Key{.code = Key::home}, Key{.code = Key::erase},
        Key{.character = U's'}, Key{.code = Key::end}, Key{.character = U's'}, Key{.character = U'x'}}) {
    field.press(key);
  }
  EXPECT_EQ(field.text(), "says");
}

ListItems numbered_items(size_t count) {
  return {.count = count, .narrowest = 8, .draw = [](const Area& row, size_t index) {
            row.write(0, 0, fmt::format("<{}>", index));
          }};
}

TEST(List, ScrollsThroughEveryItemAndKeepsThePinnedOneInSight) {
  Scroll scroll;
  std::string seen;
  for (int page = 0; page < 12; ++page) {
    const std::string picture =
        picture_of(20, 5, [&](const Area& area) { draw_list(area, numbered_items(64), scroll, 30); });
    EXPECT_THAT(picture, AllOf(HasSubstr("<30>"), HasSubstr("of 64")));
    seen += picture;
    scroll.press({.code = Key::page_down});
  }
  for (int item = 0; item < 64; ++item) EXPECT_THAT(seen, HasSubstr(fmt::format("<{}>", item)));
}

TEST(PickList, MovesByRowColumnAndPageAndStopsAtTheEnds) {
  PickList list;
  const auto after = [&](Key::Code code) {
    list.press({.code = code}, 30);
    return picture_of(22, 5, [&](const Area& area) { list.draw(area, numbered_items(30)); });
  };
  EXPECT_THAT(after(Key::up), HasSubstr("> <0>"));
  EXPECT_THAT(after(Key::right), HasSubstr("> <4>"));
  EXPECT_THAT(after(Key::page_down), AllOf(HasSubstr("> <12>"), HasSubstr("page 2 of 4")));
  EXPECT_THAT(after(Key::end), HasSubstr("> <29>"));
  EXPECT_THAT(after(Key::down), HasSubstr("> <29>"));
  EXPECT_THAT(after(Key::up), HasSubstr("> <28>"));
}

TEST(ProbeColumns, ShowTheNewestAndScrollBackToTheFirst) {
  target_word::State state{.length = 3, .hunts = {{.status = "playing"}}};
  for (int i = 10; i < 130; ++i) state.hunts[0].probes.push_back({.word = fmt::format("W{}", i), .result = "even"});
  target_word::ProbeColumns columns;
  const auto picture = [&] {
    Canvas canvas(47, 16);
    columns.draw(Area(canvas), read_room(sample_view(), {}), state);
    return text_on(canvas);
  };
  EXPECT_THAT(picture(), AllOf(HasSubstr("W129<"), HasSubstr("↑ 17"), Not(HasSubstr("W10 "))));
  columns.press({.code = Key::page_up});
  columns.press({.code = Key::page_up});
  EXPECT_THAT(picture(), AllOf(HasSubstr("W10 "), HasSubstr("↓ 17"), Not(HasSubstr("W129"))));
}

TEST(NotesGrid, InLatinVIsUAndJIsI) {
  target_word::NotesGrid grid(true);
  const std::vector<target_word::Note> notes(3);
  EXPECT_EQ(grid.press({.character = U'v'}, notes).value().crossed, "u");
  EXPECT_EQ(grid.press({.character = U'J'}, notes).value().pinned, 'i');
}

TEST(NotesGrid, ALetterIsCrossedOrPinnedButNeverBoth) {
  target_word::NotesGrid grid;
  std::vector<target_word::Note> notes(3);
  const auto type = [&](std::u32string_view keys) {
    for (const char32_t key : keys) {
      if (const auto note = grid.press({.character = key}, notes)) notes[grid.position()] = *note;
    }
  };
  type(U"2cabbA9");
  EXPECT_EQ(notes[1].crossed, "c");
  EXPECT_EQ(notes[1].pinned, 'a');
  type(U"a");
  EXPECT_EQ(notes[1].crossed, "ac");
  EXPECT_FALSE(notes[1].pinned);
}

TEST(ProbeColumns, HoldSixtyOfALonePlayersProbesHoweverTheAnswersFall) {
  constexpr int probes = 60;
  for (int even = 0; even <= probes; ++even) {
    target_word::State state{.length = 6, .hunts = {{.status = "playing"}}};
    for (int i = 0; i < probes; ++i)
      state.hunts[0].probes.push_back({.word = fmt::format("WORD{:02}", i), .result = i < even ? "even" : "odd"});
    const std::string picture = picture_of(
        48, 16, [&](const Area& area) { target_word::ProbeColumns().draw(area, read_room(sample_view(), {}), state); });
    for (const target_word::Probe& probe : state.hunts[0].probes) EXPECT_THAT(picture, HasSubstr(probe.word));
  }
}

TEST(TextEditing, ControlWTakesAWordAndControlUAllBeforeTheCaret) {
  TextField field(40, "one two  three");
  field.press({.code = Key::erase_word});
  field.press({.code = Key::erase_word});
  EXPECT_EQ(field.text(), "one ");
  field.press({.code = Key::left});
  field.press({.code = Key::erase_line});
  EXPECT_EQ(field.text(), " ");

  TextArea area;
  area.set_text("one\ntwo three");
  area.go_to_line(1);
  area.press({.code = Key::erase_word});
  EXPECT_EQ(area.text(), "one\ntwo \n");
  area.press({.code = Key::erase_line});
  EXPECT_EQ(area.text(), "one\n");
}

}  // namespace
}  // namespace ludus::client
