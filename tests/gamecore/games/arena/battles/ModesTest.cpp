#include "gamecore/model/parts/HouseRules.h"
#include "tests/gamecore/games/arena/battles/Battle.h"

namespace gridfire::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

Outcome wonBy(SeatSet winners) {
    return {Outcome::State::Won, winners};
}

TEST(ArenaTeams, ATeamWinsTogetherWithItsFallenAndThoseWhoQuit) {
    Board board = inTeams({"1#2#3#4"}, {1, 1, 1, 2});
    EXPECT_FALSE(board.quit(seat3).bomb().run(400).outcome().isOver());
    EXPECT_EQ(board.bomb(seat4).run(300).outcome(), wonBy({seat1, seat2, seat3}));
}

TEST(ArenaTeams, PlayersAndTheirBombsWearTheTeamsColours) {
    const Scene scene = inTeams({"1#2#3"}, {4, 4, 2}).bomb(seat2).scene();
    EXPECT_EQ(scene.seats.at(1).team, 4);
    EXPECT_EQ(std::ranges::count(scene.entities, 4, &Entity::team), 3);
}

TEST(ArenaTeams, WithoutFriendlyFireOnlyOnesOwnAndRivalsBlastsHarm) {
    EXPECT_EQ(inTeams({"213#4"}, {1, 1, 2, 2}).bomb().run(160).state().livingSeats(), SeatSet{seat4});
    Board board = inTeams({"213#4"}, {1, 1, 2, 2}, {{"friendlyFire", 0}});
    EXPECT_EQ(board.bomb().run(200).state().livingSeats(), (SeatSet{seat2, seat4}));
}

TEST(ArenaTeams, ALevelsOwnTeamsCountWithItsOptionUnlessTheMatchHasOthers) {
    Level level = arenaLevel({"1#2#3#4"});
    level.objects[1].properties["team"] = 1;
    level.objects[2].properties["team"] = 1;
    const auto teamsOf = [&](const std::vector<int>& chosen) {
        std::vector<int> teams;
        std::ranges::transform(Board(setupOf(level, chosen)).scene().seats, std::back_inserter(teams),
                               &SeatState::team);
        return teams;
    };
    EXPECT_EQ(teamsOf({}), (std::vector{1, 2, 3, 4}));
    level.options["teams"] = 1;
    EXPECT_EQ(teamsOf({}), (std::vector{2, 1, 1, 4}));
    EXPECT_EQ(teamsOf({1, 2, 2, 1}), (std::vector{1, 2, 2, 1}));
}

TEST(ArenaTeams, IfAllAreInOneTeamEachIsOnTheirOwn) {
    EXPECT_EQ(inTeams({"1#2"}, {1, 1}).bomb().run(300).outcome(), wonBy({seat2}));
}

TEST(ArenaBlame, ABlastIsItsOwnersKnockOutAndAnOwnBombIsNobodys) {
    Board board{"12#3"};
    EXPECT_EQ(board.bomb().run(160).scene().parts.get<part::KnockOuts>().all,
              (std::vector<KnockOut>{{seat1, std::nullopt, "ownBomb", 151}, {seat2, seat1, "otherBomb", 154}}));
}

TEST(ArenaBlame, WhoeverSetsABombOffEarlyGetsItsOwner) {
    Board board{"2.1..", "####."};
    board.bomb(seat2).run(60).bomb().walk(East, 2).runUntil(170);
    EXPECT_EQ(board.player().fate, Fate::OtherBomb);
    EXPECT_EQ(whoGot(board, seat1), seat2);
}

TEST(ArenaBlame, WhoeverKicksABombBackGetsItsOwner) {
    Board board = armed({"21.....", "#######"}, {{"kick", 1}});
    board.bomb().walk(East, 5).hold({East}, seat2).run(1).hold({}, seat2).runUntil(160);
    EXPECT_EQ(whoGot(board, seat1), seat2);
}

TEST(ArenaBlame, WhoeverShutsAPlayerInWithTheirOwnBombGetsThem) {
    for (const Action key : {Action::Primary, Action::Secondary}) {
        Board board = armed({"1.2....", "#######"}, {{"obstacle", 1}});
        board.bomb().run(20).tap(key, seat2).walk(East, 1).walk(East, 4, seat2).runUntil(156);
        EXPECT_EQ(board.player().fate, Fate::OtherBomb);
        EXPECT_EQ(whoGot(board, seat1), seat2);
    }
}

TEST(ArenaBlame, WithAWayOutOrADeadEndOfOnesOwnMakingItIsAnOwnBomb) {
    Board withAWayOut{"1.2....", "#.#####"};
    withAWayOut.bomb().run(20).bomb(seat2).walk(East, 1).runUntil(156);
    EXPECT_EQ(withAWayOut.player().fate, Fate::OwnBomb);
    Board deadEnd{".1.2..."};
    EXPECT_EQ(deadEnd.bomb().walk(West, 1).bomb(seat2).runUntil(156).player().fate, Fate::OwnBomb);
}

TEST(ArenaBlame, WhoeverStunsAPlayerBesideTheirOwnBombGetsThem) {
    Board board{"1...#2"};
    EXPECT_EQ(whoGot(board.bomb().run(100).give(Item::Thunder, seat2).run(60), seat1), seat2);
}

TEST(ArenaBlame, TheLastSceneCountsWhatEverybodyDid) {
    Board board = inTeams({"#+#", "213"}, {1, 1, 2});
    EXPECT_THAT(board.give(Item::Kick).bomb().run(200).scene().parts.get<part::Tallies>().all, IsEmpty());
    EXPECT_EQ(
        board.run(200).scene().parts.get<part::Tallies>().all.at(0).counts,
        (std::vector<Stat>{
            {"knockOuts", 1}, {"ownGoals", 1}, {"teamKnockOuts", 1}, {"boxes", 1}, {"items", 1}, {"bombsPut", 1}}));
}

TEST(ArenaDeathmatch, TheFallenComeBackAndTheMostKnockOutsWinWhenTheTimeIsUp) {
    Board board = battle({"12#3"}, {{"mode", "deathmatch"}, {"timeLimit", 20}});
    EXPECT_THAT(board.bomb().runUntil(270).state().livingSeats(), SizeIs(1));
    EXPECT_THAT(board.runUntil(274).state().livingSeats(), SizeIs(3));
    EXPECT_EQ(statOf(board.runUntil(400).bomb().runUntil(1199), seat1, "knockOuts"), 2);
    EXPECT_FALSE(board.outcome().isOver());
    EXPECT_EQ(board.run(1).outcome(), wonBy({seat1}));
}

TEST(ArenaDeathmatch, ATeamAddsUpItsKnockOutsOfRivalsAndATieIsADraw) {
    const Properties options{{"mode", "deathmatch"}, {"timeLimit", 5}};
    EXPECT_EQ(inTeams({"12#34"}, {1, 1, 2, 2}, options).bomb().run(300).outcome().state, Outcome::State::Draw);
    EXPECT_EQ(inTeams({"13#24"}, {1, 1, 2, 2}, options).bomb().run(300).outcome(), wonBy({seat1, seat2}));
}

TEST(ArenaTimedRounds, HaveTwoMinutesAndNoRing) {
    for (const std::string mode : {"deathmatch", "crown", "paint"}) {
        const Level level = withOptions(arenaLevel({"1...2"}), {{"shrinkSeconds", 1}});
        RoundSetup setup = setupOf(level);
        setup.mode = mode;
        Board board(setup);
        EXPECT_EQ(board.scene().stats, (std::vector<Stat>{{"timeLeft", 120}}));
        EXPECT_EQ(board.scene().parts.get<part::Scoring>().mode, mode);
        EXPECT_EQ(board.run(7200).outcome().state, Outcome::State::Draw);
        EXPECT_EQ(board.rows(), Rows{"....."});
    }
}

TEST(ArenaTimedRounds, EndEarlyOnlyWhenAllRivalsHaveQuitWhateverTheirScore) {
    Board board = battle({"12"}, {{"mode", "deathmatch"}});
    EXPECT_EQ(board.bomb().run(200).quit().run(151).outcome(), wonBy({seat2}));
}

TEST(ArenaTimedRounds, ALonePlayerAndAMissionIgnoreTheMode) {
    EXPECT_EQ(battle({"1."}, {{"mode", "paint"}}).bomb().run(150).outcome().state, Outcome::State::Lost);
    EXPECT_THAT(battle({"1.2W"}, {{"mode", "crown"}, {"goal", "monsters"}}).cellsWith("crown"), IsEmpty());
}

const Properties forTheCrown{{"mode", "crown"}, {"timeLimit", 20}};

TEST(ArenaCrown, LiesWhereTheLevelSaysOrElseEquallyFarFromTheStarts) {
    Level level = withOptions(arenaLevel({"1+++2...."}), forTheCrown);
    EXPECT_EQ(Board(level).cellsWith("crown"), (Cells{{2, 0}}));
    EXPECT_EQ(Board(level).rows(), Rows{".+.+....."});
    level.objects.push_back({"crown", {7, 0}});
    EXPECT_EQ(Board(level).cellsWith("crown"), (Cells{{7, 0}}));
}

TEST(ArenaCrown, WhoeverHasWornItLongestWinsThoughAnotherWearsItAtTheEnd) {
    Board board = battle({"1.2"}, forTheCrown);
    EXPECT_EQ(statOf(board.walk(East, 1).runUntil(700), seat1, "crown"), 11);
    const Cell crown = board.give(Item::Poison).cellsWith("crown").at(0);
    board.walk(West, 2 - crown.x, seat2).runUntil(1200);
    EXPECT_EQ(board.state().crown.wearer, seat2);
    EXPECT_EQ(board.outcome(), wonBy({seat1}));
}

TEST(ArenaCrown, ALostHeartOrAStunKnocksItOffAndNobodyTakesItInTheAir) {
    for (const auto& [item, taker] : {std::pair{Item::Poison, seat1}, {Item::Thunder, seat2}}) {
        Board board = armed({"1.2"}, {{"heart", 1}}, forTheCrown);
        board.walk(East, 1).walk(West, 1).give(item, taker);
        EXPECT_NE(board.cellsWith("crown").at(0), (Cell{0, 0}));
        EXPECT_EQ(board.run(28).state().crown.wearer, std::nullopt);
    }
}

TEST(ArenaCrown, ItsWearerCannotHideAndItIsNeverLostInAWall) {
    Board board = armed({"1.2"}, {{"cloak", 1}}, forTheCrown);
    EXPECT_EQ(secondKey(secondKey(board).walk(East, 1)).player().cloakedUntil, 0);
    Level level = withOptions(arenaLevel({"1...2"}), forTheCrown);
    level.objects.push_back({"timedWall", {2, 0}, {{"comeSeconds", 1}}});
    EXPECT_EQ(Board(level).run(60).cellsWith("crown"), (Cells{{1, 0}}));
}

TEST(ArenaPaint, BlastsColourTheFloorAndTheLastOneCounts) {
    Board board = armed({"+1...2....."}, {{"invincible", 1}}, {{"mode", "paint"}, {"timeLimit", 10}});
    EXPECT_EQ(statOf(board.bomb().run(160), seat1, "paint"), 3);
    EXPECT_EQ(markedCells(board.run(40), "paint"), (Cells{{0, 0}, {1, 0}, {2, 0}, {3, 0}}));
    board.bomb(seat2).runUntil(600);
    EXPECT_EQ(std::pair(statOf(board, seat1, "paint"), statOf(board, seat2, "paint")), std::pair(3, 5));
    EXPECT_EQ(board.outcome(), wonBy({seat2}));
}

TEST(ArenaPaint, WaterAndPitsTakeNoneAndAKegPaintsForWhoeverSetItOff) {
    Level level = withOptions(arenaLevel({"o_1....#2"}), {{"mode", "paint"}});
    level.objects.push_back({"keg", {4, 0}});
    EXPECT_EQ(statOf(Board(level).bomb().run(200), seat1, "paint"), 5);
}

/// Seat 1 has fallen, and has just begun to ride above column 1.
Board withARider(const std::vector<int>& teams = {}) {
    Board board = inTeams({"#########", "#1......#", "#...2...#", "#.......#", "#.......#", "#......3#", "#########"},
                          teams, {{"revenge", 1}});
    return board.give(Item::Poison).run(60);
}

TEST(ArenaRevenge, TheFallenRideTheRimOnlyWithTheOption) {
    const SeatState rider = withARider().scene().seats.at(0);
    EXPECT_TRUE(!rider.alive && rider.character);
    EXPECT_EQ(rider.position, centreOf({1, 0}));
    EXPECT_THAT((Board{"1.2.3"}.give(Item::Poison).run(100).cellsWith("player")), SizeIs(2));
}

TEST(ArenaRevenge, KeysMoveARiderAlongTheEdgeAndRoundTheNearerCorner) {
    Board board = withARider();
    EXPECT_EQ(board.hold({East}).run(200).player().position, centreOf({8, 0}));
    EXPECT_EQ(board.hold({West}).run(12).hold({South}).run(12 + 24).player().position, centreOf({8, 2}));
    EXPECT_EQ(board.player().facing, West);
}

TEST(ArenaRevenge, TheSecondKeyChangesTheReachAndOneBombIsOutAtATime) {
    Board board = withARider();
    EXPECT_EQ(markedCells(board, "crosshair"), (Cells{{1, 2}}));
    EXPECT_EQ(markedCells(secondKey(board), "crosshair"), (Cells{{1, 4}}));
    EXPECT_EQ(board.bomb().hold({East}).run(24).bomb().cellsWith("bomb"), (Cells{{1, 4}}));
}

TEST(ArenaRevenge, AKnockOutBringsTheRiderBackInTheVictimsPlace) {
    Board board = withARider();
    board.hold({East}).run(24).hold({}).bomb().run(200);
    EXPECT_EQ(board.state().livingSeats(), (SeatSet{seat1, seat3}));
    EXPECT_EQ(board.player().cell(), (Cell{4, 2}));
    EXPECT_TRUE(board.player(seat2).isRiding(board.state().tick));
}

TEST(ArenaRevenge, ALobStunsAndHittingATeammateBringsNobodyBack) {
    Board board = withARider({1, 1, 2});
    EXPECT_TRUE(board.hold({East}).run(36).hold({}).bomb().player(seat2).isHelpless(board.state().tick));
    EXPECT_EQ(board.run(200).state().livingSeats(), SeatSet{seat3});
}

TEST(ArenaRevenge, RidersCannotTakeAwayAWinThatIsEarned) {
    Board board = withARider();
    board.hold({East}).run(24).hold({}).bomb().give(Item::Poison, seat3).run(1).bomb();
    EXPECT_THAT(board.cellsWith("bomb"), IsEmpty());
    EXPECT_EQ(board.run(150).outcome(), wonBy({seat2}));
}

TEST(ArenaRevenge, ARiderWhoQuitsIsGoneAndNobodyRidesWhoHasALifeLeft) {
    EXPECT_THAT(withARider().quit().run(1).cellsWith("player"), SizeIs(2));
    Board board = battle({"1.2.3"}, {{"revenge", 1}, {"lives", 2}});
    EXPECT_THAT(board.give(Item::Poison).run(100).cellsWith("player"), SizeIs(2));
}

Board underHouseRules(const Level& level, const Properties& rules, const Switches& switchedOff = {}) {
    RoundSetup setup = setupOf(level);
    setup.houseRules = rules;
    setup.switchedOff = switchedOff;
    return Board(setup);
}

TEST(ArenaHouseRules, TheRoundTimeBringsTheRingOrWithoutOneEndsTheRound) {
    const Level level = arenaLevel({"1.2"});
    EXPECT_EQ(underHouseRules(level, {{"roundSeconds", 30}}).scene().stats, (std::vector<Stat>{{"ring", 30}}));
    EXPECT_EQ(underHouseRules(level, {{"roundSeconds", 2}}, {"ring"}).run(120).outcome().state, Outcome::State::Draw);
    EXPECT_EQ(underHouseRules(withOptions(level, {{"mode", "paint"}}), {{"roundSeconds", 30}}).scene().stats,
              (std::vector<Stat>{{"timeLeft", 30}}));
}

TEST(ArenaHouseRules, OnlyTheChosenItemsHideInBoxesOrLieAbout) {
    Level level = withOptions(arenaLevel({"1...++++++++2"}), {{"dropChance", 100}});
    level.objects.push_back({"pickup", {1, 0}, {{"item", "ghost"}}});
    level.objects.push_back({"pickup", {2, 0}, {{"item", "toad"}}});
    const Board board = underHouseRules(level, {{"items", KeywordList{"mount"}}});
    EXPECT_EQ(board.cellsWith("pickup"), (Cells{{2, 0}}));
    EXPECT_EQ(board.state().tileAt({7, 0}).item, Item::Mount);
    EXPECT_EQ(underHouseRules(level, {{"items", KeywordList()}}).state().tileAt({7, 0}).item, Item::None);
}

TEST(ArenaHouseRules, AKitComesOnTopOfTheLevelsButNotInAMission) {
    const Level level = withOptions(arenaLevel({"1.2W"}), {{"startItems", Weights{{"bomb", 1}}}});
    const Properties rules{{"kit", Weights{{"bomb", 2}}}};
    EXPECT_EQ(underHouseRules(level, rules).player().bombCount, 4);
    EXPECT_EQ(underHouseRules(withOptions(level, {{"goal", "monsters"}}), rules).player().bombCount, 2);
}

TEST(ArenaHouseRules, AFlagAtItsDefaultLeavesTheLevelsRuleAlone) {
    const Level level = withOptions(arenaLevel({"1.2"}), {{"scatter", 1}, {"friendlyFire", 0}});
    const arena::BattleRules rules = underHouseRules(level, {{"scatter", 0}, {"friendlyFire", 1}}).state().rules;
    EXPECT_TRUE(rules.scatters && !rules.hasFriendlyFire);
}

TEST(ArenaHouseRules, ThePartyPresetTurnsTheNewThingsOn) {
    const auto* party = findById(arenaGame().info().parts.get<part::HouseRules>().presets, "party");
    const Level level = withOptions(arenaLevel({"1" + std::string(250, '+') + "2"}), {{"dropChance", 100}});
    const Board board = underHouseRules(level, party->values);
    const arena::BattleRules rules = board.state().rules;
    EXPECT_TRUE(rules.hasRevenge && rules.isContagious && rules.scatters && rules.hasMoreCurses && rules.throwStuns);
    std::set<Item> hidden;
    for (const Cell cell : level.terrain.cells()) {
        hidden.insert(board.state().tileAt(cell).item);
    }
    EXPECT_THAT(hidden, testing::IsSupersetOf({Item::Heart, Item::Mount, Item::Punch, Item::Pierce, Item::Line}));
}

TEST(ArenaHandicaps, AHeadStartGivesHeartsAndBeingHeldBackLimitsBombsAndRange) {
    const Level level = withOptions(arenaLevel({"1#2#3#4"}), {{"startRange", 5}});
    RoundSetup setup = setupOf(level);
    for (int index = 0; const int handicap : {-2, -1, 1, 2}) {
        setup.handicaps[seatAt(index++)] = handicap;
    }
    Board board(setup);
    const auto powersOf = [&](Seat seat) {
        const arena::Player& player =
            board.give(Item::Bomb, seat).give(Item::Bomb, seat).give(Item::Bomb, seat).player(seat);
        return std::vector{player.bombCount, player.range, player.hearts};
    };
    EXPECT_EQ(powersOf(seat1), (std::vector{2, 2, 0}));
    EXPECT_EQ(powersOf(seat2), (std::vector{3, 3, 0}));
    EXPECT_EQ(powersOf(seat3), (std::vector{4, 5, 1}));
    EXPECT_EQ(powersOf(seat4), (std::vector{5, 6, 2}));
}

} // namespace
} // namespace gridfire::test
