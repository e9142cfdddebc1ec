#include "editor/tools/PointerTool.h"
#include "gamecore/model/StartTeams.h"
#include "tests/editor/Desk.h"

namespace gridfire::test {
namespace {

/// Draws each start as its team.
Rows teamsOn(const Level& level) {
    Grid<char> picture = level.terrain;
    for (const LevelObject& object : level.objects) {
        picture[object.at] = static_cast<char>('0' + propertyOr(object.properties, "team", 0));
    }
    return rowsOf(picture);
}

void giveTeam(Desk& desk, Cell cell, int team) {
    desk.toolbox.selectNone();
    desk.use<PointerTool>().draw({cell});
    Properties properties = desk.toolbox.objectSelection().object().value().properties;
    properties["team"] = team;
    desk.toolbox.editObject().setProperties(properties);
}

TEST(FreeTeams, MirrorImagesMakeTwoEvenTeamsUnderEverySymmetryAndSwitchTeamsOn) {
    const std::map<Symmetry, Rows> expected{{Symmetry::LeftRight, {"3.4", "...", "..."}},
                                            {Symmetry::TopBottom, {"3..", "...", "4.."}},
                                            {Symmetry::HalfTurn, {"3..", "...", "..4"}},
                                            {Symmetry::Both, {"3.4", "...", "3.4"}},
                                            {Symmetry::QuarterTurn, {"3.4", "...", "4.3"}}};
    for (const auto& [symmetry, teams] : expected) {
        Desk desk(arenaLevel({"...", "...", "..."}));
        desk.mirror(symmetry).use<BrushTool>(LevelObject{"start", {}, {{"seat", 1}, {"team", 3}}}).draw({{0, 0}});
        EXPECT_EQ(teamsOn(desk.level()), teams) << nameOf(symmetry);
        EXPECT_TRUE(playsInOwnTeams(desk.level()));
    }
}

TEST(FreeTeams, AnImageFollowsTheTeamUnlessItWasPutIntoAnotherAndStillMovesWithItsStart) {
    Desk desk(arenaLevel({"1...2"}));
    giveTeam(desk.mirror(Symmetry::LeftRight), {0, 0}, 2);
    EXPECT_EQ(teamsOn(desk.level()), Rows{"2...1"});
    giveTeam(desk.mirror(Symmetry::None), {4, 0}, 5);
    giveTeam(desk.mirror(Symmetry::LeftRight), {0, 0}, 3);
    EXPECT_EQ(teamsOn(desk.draw({{0, 0}, {1, 0}}).level()), Rows{".3.5."});
}

TEST(FreeTeams, TeamsThatWereSwitchedOffStayOffWhenAStartChangesItsTeam) {
    Desk desk(arenaLevel({"1.2"}));
    giveTeam(desk, {0, 0}, 1);
    desk.document.edit("Off", [](Level& level) { level.options.erase("teams"); });
    giveTeam(desk, {2, 0}, 2);
    EXPECT_FALSE(playsInOwnTeams(desk.level()));
}

TEST(FreeTeams, TwoAreDealtLeftAgainstRightOrElseTopAgainstBottom) {
    const auto dealt = [](const Rows& rows) {
        Level level = arenaLevel(rows);
        dealTwoTeams(level, arenaGame().info().schema);
        return teamsOn(level);
    };
    EXPECT_EQ(dealt({"1.3", "4.2"}), (Rows{"1.2", "1.2"}));
    EXPECT_EQ(dealt({"135", "642"}), (Rows{"111", "222"}));
    EXPECT_EQ(dealt({"1."}), Rows{"0."});
}

} // namespace
} // namespace gridfire::test
