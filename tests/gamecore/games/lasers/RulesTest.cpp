#include "gamecore/present/Timeline.h"
#include "tests/gamecore/games/lasers/Table.h"

namespace gridfire::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

TEST(LasersRules, EachStandardSetupHasFullArmiesAndSilverStarts) {
    for (const char* name : {"Classic", "Imhotep", "Dynasty"}) {
        const Table table(builtInLevel(name));
        for (const int team : {1, 2}) {
            std::map<std::string, int> counts;
            for (const Entity& entity : table.scene().entities) {
                counts[entity.look] += entity.team == team ? 1 : 0;
            }
            EXPECT_EQ(counts, (std::map<std::string, int>{
                                  {"pharaoh", 1}, {"sphinx", 1}, {"scarab", 2}, {"pyramid", 7}, {"anubis", 2}}));
        }
        EXPECT_THAT(turnsOf(table.scene()).choices, testing::Each(testing::Field(&Choice::seat, seat1)));
        EXPECT_THAT(table.game().validate(builtInLevel(name)), IsEmpty());
    }
}

TEST(LasersRules, PerftGivesTheCountsOfAnIndependentProgram) {
    for (const auto& [name, counts] :
         std::map<QString, std::array<std::uint64_t, 4>>{{"Classic", {1, 79, 6'232, 488'225}},
                                                         {"Imhotep", {1, 75, 5'639, 419'729}},
                                                         {"Dynasty", {1, 72, 5'136, 364'576}}}) {
        for (int depth = 0; const std::uint64_t count : counts) {
            EXPECT_EQ(lasers::perft(lasers::positionOf(builtInLevel(name)), depth++), count) << name.toStdString();
        }
    }
}

TEST(LasersRules, AStepGoesToAnyFreeNeighbourAndKeepsTheFacing) {
    Table table(setup({"silver pyramid d4 nw", "red pyramid d5 ne", "silver anubis e4 n"}));
    EXPECT_THAT(table.movesFrom("d4"),
                UnorderedElementsAre("d4c5", "d4e5", "d4c4", "d4c3", "d4d3", "d4e3", "d4+", "d4-"));
    table.play("d4c3");
    EXPECT_EQ(table.at("c3"), "silver pyramid nw");
    EXPECT_EQ(table.at("d4"), "");
}

TEST(LasersRules, NoStepLeavesTheBoardOrEndsOnTheOtherSidesSquare) {
    Table table(setup({"silver pyramid b1 ne", "silver pyramid h1 ne", "red pyramid i8 ne", "red anubis c8 s"}));
    EXPECT_THAT(table.movesFrom("b1"), UnorderedElementsAre("b1b2", "b1c2", "b1c1", "b1+", "b1-"));
    EXPECT_THAT(table.movesFrom("h1"), Not(Contains("h1i1")));
    table.play("e1+");
    EXPECT_THAT(table.movesFrom("i8"), UnorderedElementsAre("i8h8", "i8h7", "i8i7", "i8+", "i8-"));
    EXPECT_THAT(table.movesFrom("c8"), Not(Contains("c8b8")));
}

TEST(LasersRules, TheSidesTakeTurnsAndAMoveOutOfTurnOrRangeIsIgnored) {
    Table table(setup({}));
    const ChoiceId silvers = turnsOf(table.scene()).choices.front().id;
    const std::uint64_t before = hashOf(table.round());
    for (const auto& [seat, id] :
         {std::pair{seat2, silvers}, std::pair{seat1, ChoiceId{0}}, std::pair{seat1, ChoiceId{65535}}}) {
        Inputs inputs;
        inputs[seat].choice = id;
        table.round().step(inputs);
        EXPECT_EQ(hashOf(table.round()), before);
    }
    table.play("e1e2");
    EXPECT_THAT(table.movesFrom("e2"), IsEmpty());
    EXPECT_THAT(table.movesFrom("f8"), Contains("f8f7"));
}

TEST(LasersRules, AScarabSwapsWithAPyramidOrAnubisOfEitherSideAndWithNothingElse) {
    Table table(setup({"silver scarab e2 ne", "red pyramid d2 se", "silver anubis f2 w", "red scarab e3 nw",
                       "silver pyramid d3 sw", "red anubis f3 s", "red pharaoh d1"}));
    EXPECT_THAT(table.movesFrom("e2"), UnorderedElementsAre("e2d2", "e2f2", "e2d3", "e2f3", "e2f1", "e2+", "e2-"));
    EXPECT_THAT(table.movesFrom("d3"), Not(Contains("d3d2")));
    table.play("e2d2");
    EXPECT_EQ(table.at("d2"), "silver scarab ne");
    EXPECT_EQ(table.at("e2"), "red pyramid se");
}

TEST(LasersRules, NoSwapLeavesEitherPieceOnASquareForbiddenToIt) {
    const Table table(setup({"silver scarab j4 ne", "red pyramid i4 ne", "silver pyramid i5 ne", "silver scarab b4 ne",
                             "red anubis a4 n"}));
    EXPECT_THAT(table.movesFrom("j4"), testing::AllOf(Contains("j4i5"), Not(Contains("j4i4"))));
    EXPECT_THAT(table.movesFrom("b4"), Not(Contains("b4a4")));
}

TEST(LasersRules, AnyPieceTurnsAQuarterEitherWay) {
    for (const auto& [piece, clockwise, anticlockwise] :
         {std::array{"pyramid d4 ne", "pyramid se", "pyramid nw"}, std::array{"anubis d4 n", "anubis e", "anubis w"},
          std::array{"scarab d4 sw", "scarab nw", "scarab nw"}, std::array{"pharaoh d4", "pharaoh e", "pharaoh w"}}) {
        EXPECT_EQ(Table(setup({QString("silver ") + piece})).play("d4+").at("d4"), std::string("silver ") + clockwise);
        EXPECT_EQ(Table(setup({QString("silver ") + piece})).play("d4-").at("d4"),
                  std::string("silver ") + anticlockwise);
    }
}

TEST(LasersRules, ASphinxNeverStepsAndFacesOnlyIntoTheBoard) {
    Table table(setup({"silver pharaoh e2", "red pharaoh f7"}));
    EXPECT_THAT(table.movesFrom("j1"), ElementsAre("j1-"));
    EXPECT_THAT(table.play("j1-").movesFrom("a8"), ElementsAre("a8-"));
    EXPECT_THAT(table.play("a8-").movesFrom("j1"), ElementsAre("j1+"));
    EXPECT_EQ(table.at("j1"), "silver sphinx w");
    EXPECT_EQ(table.at("a8"), "red sphinx e");
}

TEST(LasersRules, OnlyTheMoversSphinxFiresLikeItOrNotAndTakesOnePiece) {
    Table table(setup({"silver pyramid j3 ne", "silver pyramid j4 ne", "red pyramid a3 se"}));
    table.play("e1e2");
    EXPECT_EQ(table.at("j3"), "");
    EXPECT_NE(table.at("j4"), "");
    EXPECT_NE(table.at("a3"), "");
    EXPECT_EQ(turnsOf(table.scene()).moves.back().takenLook, "pyramid");
}

/// What becomes of a beam that comes to a red piece on e5 from one side: the way that it goes on, "absorbed" or
/// "destroys".
std::string shotAt(const QString& kind, const QString& facing, char side) {
    const std::map<char, QStringList> mirrors{
        {'e', {"silver pyramid j5 sw"}},
        {'n', {"silver pyramid j7 sw", "silver pyramid e7 se"}},
        {'s', {"silver pyramid j3 sw", "silver pyramid e3 ne"}},
        {'w', {"silver pyramid j3 sw", "silver pyramid c3 ne", "silver pyramid c5 se"}}};
    Table table(
        setup(mirrors.at(side) + QStringList{"silver pharaoh g1", "red " + kind + " e5 " + facing, "red sphinx a8 s"}));
    const Beam beam = table.play("g1+").scene().parts.get<part::Beams>().all.front();
    Cell cell = beam.from;
    for (const Direction way : beam.ways) {
        if (cell == square("e5")) {
            return table.at("e5").empty() ? "(gone)" : std::string(compassName(way));
        }
        cell = cell.next(way);
    }
    EXPECT_EQ(cell, square("e5"));
    EXPECT_EQ(table.at("e5").empty(), beam.end == Beam::End::Destroys);
    return beam.end == Beam::End::Destroys ? "destroys" : "absorbed";
}

TEST(LasersRules, EveryPieceInEveryFacingMeetsABeamFromEachSideAsItShould) {
    constexpr const char* x = "destroys";
    constexpr const char* o = "absorbed";
    // From the north, east, south and west.
    const std::map<QString, std::array<const char*, 4>> expected{
        {"pyramid ne", {"e", "n", x, x}},    {"pyramid se", {x, "s", "e", x}},    {"pyramid sw", {x, x, "w", "s"}},
        {"pyramid nw", {"w", x, x, "n"}},    {"scarab ne", {"e", "n", "w", "s"}}, {"scarab sw", {"e", "n", "w", "s"}},
        {"scarab nw", {"w", "s", "e", "n"}}, {"scarab se", {"w", "s", "e", "n"}}, {"anubis n", {o, x, x, x}},
        {"anubis e", {x, o, x, x}},          {"anubis s", {x, x, o, x}},          {"anubis w", {x, x, x, o}},
        {"pharaoh n", {x, x, x, x}},         {"pharaoh e", {x, x, x, x}},         {"pharaoh s", {x, x, x, x}},
        {"pharaoh w", {x, x, x, x}},         {"sphinx s", {o, o, o, o}},          {"sphinx e", {o, o, o, o}}};
    for (const auto& [piece, results] : expected) {
        for (std::size_t index = 0; const char side : {'n', 'e', 's', 'w'}) {
            EXPECT_EQ(shotAt(piece.section(' ', 0, 0), piece.section(' ', 1), side), results.at(index++))
                << piece.toStdString() << " from " << side;
        }
    }
}

TEST(LasersRules, ABeamThatMeetsNothingLeavesTheBoard) {
    const Beam beam = Table(setup({})).play("e1e2").scene().parts.get<part::Beams>().all.front();
    EXPECT_EQ(beam.end, Beam::End::Leaves);
    EXPECT_EQ(beam.from, (Cell{9, 7}));
    EXPECT_EQ(beam.ways, std::vector(8, Direction::North));
}

TEST(LasersRules, WhoeversPharaohIsHitLosesWhoeverFired) {
    Table hit(setup({"silver pyramid j8 se"}));
    EXPECT_EQ(hit.play("j8+").outcome(), (Outcome{Outcome::State::Won, {seat1}}));
    EXPECT_EQ(hit.scene().seats[1].fate, "otherBeam");
    EXPECT_THAT(turnsOf(hit.scene()).choices, IsEmpty());

    Table blunder(setup({}));
    EXPECT_EQ(blunder.play("j1-").outcome(), (Outcome{Outcome::State::Won, {seat2}}));
    EXPECT_EQ(blunder.scene().seats[0].fate, "ownBeam");
}

TEST(LasersRules, TheThirdTimeThatAPositionArisesIsADraw) {
    Table table(setup({}));
    EXPECT_FALSE(table.play("e1e2 f8f7 e2e1 f7f8 e1e2 f8f7 e2e1").outcome().isOver());
    EXPECT_EQ(table.play("f7f8").outcome(), Outcome{Outcome::State::Draw});
}

TEST(LasersRules, APositionWithTheOtherSideToMoveIsAnother) {
    // Silver takes three moves to come back and red two, so the setup is seen again with red to move.
    Table table(setup({}));
    EXPECT_FALSE(table.play("e1e2 f8f7 e2d2 f7f8 d2e1 f8f7 e1e2 f7f8 e2e1").outcome().isOver());
}

TEST(LasersRules, AScarabThatHasTurnedTwiceIsAsItWas) {
    Table table(setup({"silver scarab d4 ne", "red scarab g5 nw"}));
    EXPECT_EQ(table.play("d4+ g5- d4+ g5- d4+ g5+ d4- g5+").outcome(), Outcome{Outcome::State::Draw});
}

TEST(LasersRules, EitherSideCanResignAtAnyTime) {
    const Table table(setup({}));
    Inputs inputs;
    inputs[seat2].quits = true;
    table.round().step(inputs);
    EXPECT_EQ(table.outcome(), (Outcome{Outcome::State::Won, {seat1}}));
    EXPECT_EQ(table.scene().seats[1].fate, "resigned");
}

TEST(LasersRules, TheBeamTravelsAndStaysForThreeSecondsAndWhatItHitsStandsUntilItArrives) {
    const Scene scene = Table(setup({"silver pyramid j6 ne"})).play("e1e2").scene();
    const Beam& beam = scene.parts.get<part::Beams>().all.front();
    EXPECT_EQ(beam.until, beam.since + (3 * ticksPerSecond));
    EXPECT_EQ(beam.until, scene.tick + turnsOf(scene).showTicks);
    const std::vector<Entity> cells = marksOfBeams(scene);
    EXPECT_LT(cells[0].since, cells[4].since);
    const auto victim = std::ranges::find(scene.marks, "pyramid", &Entity::look);
    const auto shards = std::ranges::find(scene.marks, "shards", &Entity::look);
    EXPECT_GE(victim->until, beam.arrival());
    EXPECT_EQ(shards->since, victim->until);
}

TEST(LasersProperties, EachChoiceForeseesItsBeamAndUndoRestoresThePosition) {
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const Level level = randomLasersLevel(random);
        Table table(level);
        lasers::Position position = lasers::positionOf(level);
        while (!table.outcome().isOver()) {
            const std::vector<Choice> choices = turnsOf(table.scene()).choices;
            const Choice& choice = choices[random.below(static_cast<int>(choices.size()))];
            const Beam fired = table.play(toQString(choice.text)).scene().parts.get<part::Beams>().all.front();
            ASSERT_EQ(std::tie(fired.ways, fired.end), std::tie(choice.beam->ways, choice.beam->end));

            lasers::MoveBuffer buffer;
            const std::uint64_t key = position.key();
            for (const lasers::Move move : position.moves(buffer)) {
                ASSERT_TRUE(position.isLegal(move));
                position.undo(position.play(move));
                ASSERT_EQ(position.key(), key);
            }
            position.play(lasers::Move::numbered(static_cast<int>(choice.id)));
            for (const Entity& entity : table.scene().entities) {
                ASSERT_NE(table.scene().terrain[entity.position.cell()], entity.team == 1 ? 'r' : 's');
            }
        }
    }
}

} // namespace
} // namespace gridfire::test
