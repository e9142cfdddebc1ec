#include "gamecore/store/library/Deck.h"
#include "tests/gamecore/games/expedition/Keep.h"

namespace gridfire::expedition {
namespace {

std::vector<std::string> problemsOf(const Level& level) {
    std::vector<std::string> texts;
    for (const Problem& problem : expeditionGame().validate(level)) {
        texts.push_back((problem.severity == Severity::Error ? "error: " : "warning: ") + textOf(problem.message));
    }
    return texts;
}

TEST(ExpeditionRooms, ASizeOutOfRangeIsAnError) {
    for (const Size size : {Size{10, 7}, Size{11, 6}, Size{42, 25}, Size{41, 26}}) {
        EXPECT_THAT(problemsOf(roomWith({}, "fight", size)), ElementsAre(HasSubstr("error: the size is")));
    }
    EXPECT_THAT(problemsOf(roomWith({}, "fight", {11, 7})), IsEmpty());
    EXPECT_THAT(problemsOf(roomWith({}, "fight", {41, 25})), IsEmpty());
}

TEST(ExpeditionRooms, ADoorThatIsCutOffIsAnErrorUnlessOnlyBarrelsAreInTheWay) {
    const auto ringedWith = [](char ring) {
        return problemsOf(roomWith({{{1, 5}, ring}, {{2, 6}, ring}, {{1, 7}, ring}}));
    };
    for (const char ring : {'#', 'o', '='}) {
        EXPECT_THAT(ringedWith(ring), ElementsAre(HasSubstr("error: the left door"))) << ring;
    }
    EXPECT_THAT(ringedWith('+'), IsEmpty());
}

TEST(ExpeditionRooms, ABossRoomNeedsABossPlacedOrInASet) {
    Level level = roomWith({{{5, 5}, 'B'}}, "boss");
    EXPECT_THAT(problemsOf(level), ElementsAre(HasSubstr("error: a boss room needs a boss")));
    level.monsters = {{"lich", 1}};
    EXPECT_THAT(problemsOf(level), IsEmpty());
    EXPECT_THAT(problemsOf(roomWith({{{5, 5}, 'D'}}, "boss")), IsEmpty());
}

TEST(ExpeditionRooms, AStartOrAnEnemyThatIsWalledInIsAWarning) {
    const auto inCorner = [](char thing, char ring) {
        return problemsOf(roomWith({{{1, 1}, thing}, {{2, 1}, ring}, {{1, 2}, ring}}));
    };
    EXPECT_THAT(inCorner('1', '#'), ElementsAre(HasSubstr("warning: the start")));
    EXPECT_THAT(inCorner('g', '='), ElementsAre(HasSubstr("warning: the enemy")));
    EXPECT_THAT(inCorner('b', '='), IsEmpty());
}

TEST(ExpeditionRooms, ABatIsWalledInByABarrelThatNobodyCanWalkTo) {
    const auto behind = [](char outer) {
        return problemsOf(roomWith({{{1, 1}, 'b'}, {{2, 1}, '#'}, {{1, 2}, '+'}, {{2, 2}, '#'}, {{1, 3}, outer}}));
    };
    EXPECT_THAT(behind('o'), ElementsAre(HasSubstr("warning: the enemy")));
    EXPECT_THAT(behind('.'), IsEmpty());
}

TEST(ExpeditionRooms, TheBossComesHoweverFullTheRoomIs) {
    Level level = roomWith({{{2, 2}, '1'}}, "boss");
    level.monsters = {{"goblin", maxEnemies}, {"ogre", 1}};
    EXPECT_TRUE(Keep(level).state().hasBoss());
}

TEST(ExpeditionRooms, AtLeastTwentyFourAreBuiltInWithEveryRole) {
    EXPECT_GE(expeditionDeck().size(), 24);
    EXPECT_THAT(rolesLackingIn(expeditionDeck(), expeditionGame().info()), IsEmpty());
}

TEST(ExpeditionRooms, BuiltInRoomsFillOnlyTheRolesThatAPackLacks) {
    Library library(catalog(), ":/no-folder");
    library.refresh();
    const Level own = roomWith({{{9, 6}, 'g'}});
    Keep keep(RunMode::Roguelike, 1, 1, withStandIns({own}, library, expeditionGame()));
    for (const Chamber& chamber : std::span(keep.state().plan).subspan(1)) {
        const Level& level = keep.state().levelOf(chamber);
        EXPECT_EQ(roleOf(level), chamber.role);
        EXPECT_EQ(level == own, chamber.role == Role::Fight);
    }
}

} // namespace
} // namespace gridfire::expedition
