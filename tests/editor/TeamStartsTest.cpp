#include "tests/editor/Desk.h"
#include "tests/support/SquadsLevels.h"

namespace gridfire::test {
namespace {

using testing::UnorderedElementsAre;

Level floor5By3() {
    return squadsLevel({".....", ".....", "....."});
}

TEST(TeamStarts, AreToldApartByTeamAndSlotTogether) {
    Desk desk(floor5By3());
    desk.use<BrushTool>(squadsStart(1, 1)).draw({{0, 0}});
    desk.use<BrushTool>(squadsStart(1, 2)).draw({{1, 0}});
    desk.use<BrushTool>(squadsStart(2, 1)).draw({{2, 0}});
    desk.use<BrushTool>(squadsStart(1, 2)).draw({{4, 2}});
    EXPECT_THAT(desk.objects(),
                UnorderedElementsAre(squadsStart(1, 1, {0, 0}), squadsStart(1, 2, {4, 2}), squadsStart(2, 1, {2, 0})));
}

TEST(TeamStarts, TheNextFreeOneIsThatOfTheNextSeat) {
    const Schema& schema = squadsGame().info().schema;
    const std::optional<int> free = freeNumberFor(squadsStart(1, 1), squadsLevel({"12341"}).objects, schema);
    LevelObject next = squadsStart(1, 1);
    schema.findObject("start")->setNumber(next.properties, free.value_or(0));
    EXPECT_EQ(next, squadsStart(2, 2));
    EXPECT_EQ(freeNumberFor(next, squadsLevel({"1234123412341234"}).objects, schema), std::nullopt);
}

TEST(TeamStarts, EachMirrorImageIsOfAnotherTeamInTheSameSlot) {
    Desk desk(floor5By3());
    desk.mirror(Symmetry::Both).use<BrushTool>(squadsStart(1, 3)).draw({{0, 0}});
    EXPECT_THAT(desk.objects(), UnorderedElementsAre(squadsStart(1, 3, {0, 0}), squadsStart(2, 3, {4, 2}),
                                                     squadsStart(3, 3, {4, 0}), squadsStart(4, 3, {0, 2})));
}

TEST(TeamStarts, AnImageIsOfAnotherTeamEvenIfThatTakesAnotherSlot) {
    Desk desk(squadsLevel({".234.", "....."}));
    desk.mirror(Symmetry::LeftRight).use<BrushTool>(squadsStart(1, 1)).draw({{0, 1}});
    EXPECT_EQ(desk.objects().back(), squadsStart(2, 2, {4, 1}));
}

} // namespace
} // namespace gridfire::test
