#include "tests/gamecore/games/lasers/Table.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> problemsOf(const Level& level) {
    std::vector<std::string> texts;
    for (const Problem& problem : catalog().gameOf(level).validate(level)) {
        texts.push_back((problem.severity == Severity::Error ? "error: " : "warning: ") + textOf(problem.message));
    }
    return texts;
}

Level without(Level level, const char* name) {
    std::erase_if(level.objects, [&](const LevelObject& object) { return object.at == square(name); });
    return level;
}

TEST(LasersSetups, TwoSphinxesAndTwoPharaohsAreEnough) {
    EXPECT_THAT(problemsOf(setup({})), IsEmpty());
}

TEST(LasersSetups, EachSideNeedsExactlyOnePharaoh) {
    EXPECT_THAT(problemsOf(without(setup({}), "f8")), ElementsAre("error: Red has no pharaoh"));
    EXPECT_THAT(problemsOf(setup({"silver pharaoh c3", "silver pharaoh d3"})),
                ElementsAre("error: Silver has 2 pharaohs, and must have one"));
}

TEST(LasersSetups, EachSphinxMustBeInItsCornerAndFaceTheBoard) {
    EXPECT_THAT(problemsOf(without(setup({}), "j1")), ElementsAre("error: Silver has no sphinx: put one on j1 [9, 7]"));
    EXPECT_THAT(problemsOf(setup({"red sphinx a7 s"})),
                ElementsAre("error: Red's sphinx is on a7 [0, 1], and must be in its corner, a8"));
    EXPECT_THAT(problemsOf(setup({"silver sphinx j1 e"})), ElementsAre(HasSubstr("must face into the board")));
}

TEST(LasersSetups, NoPieceMayStandOnAForbiddenSquareOnAnotherOrOffTheBoard) {
    EXPECT_THAT(problemsOf(setup({"silver pyramid i1 ne"})),
                ElementsAre("error: Silver has a piece on i1 [8, 7], a square that is forbidden to it"));
    EXPECT_THAT(problemsOf(setup({"red anubis c3 n", "silver scarab c3 ne"})),
                ElementsAre("error: two pieces stand on c3 [2, 5]"));
    EXPECT_THAT(problemsOf(setup({"red anubis k3 n"})), ElementsAre("error: a piece is off the board, at [10, 5]"));
}

TEST(LasersSetups, TheBoardIsAlwaysTheSame) {
    Level level = setup({});
    EXPECT_EQ(rowsOf(level.terrain),
              (std::vector<std::string>{"rs......rs", "r........s", "r........s", "r........s", "r........s",
                                        "r........s", "r........s", "rs......rs"}));
    level.terrain[{3, 3}] = 'r';
    EXPECT_THAT(problemsOf(level), ElementsAre("error: the board is always the same: d5 [3, 3] must be \".\""));
    level.terrain = Grid<char>({11, 8}, '.');
    EXPECT_THAT(problemsOf(level), ElementsAre("error: the board is 11 × 8, and must be 10 × 8"));
}

TEST(LasersSetups, MoreThanTheStandardCountOfAPieceIsAWarning) {
    EXPECT_THAT(problemsOf(setup({"red scarab c3 ne", "red scarab d3 ne", "red scarab c4 ne"})),
                ElementsAre("warning: Red has 3 pieces of the kind Scarab, more than the standard 2"));
}

TEST(LasersSetups, AFirstMoveThatWinsIsAWarning) {
    EXPECT_THAT(problemsOf(setup({"silver pyramid j7 sw"})),
                ElementsAre("warning: Silver wins with its first move, j7j8"));
    // Red's mirrors light the pharaoh's square, and can follow it wherever it steps.
    EXPECT_THAT(problemsOf(setup({"silver pharaoh b1", "red pyramid a1 ne", "red anubis c1 n", "red anubis c2 n"})),
                ElementsAre("warning: Red wins with its first move, whatever Silver does"));
}

TEST(LasersSetups, APreviewHasTheBeamOfEachSphinxThatIsInItsCorner) {
    const Level level = setup({"silver pyramid j4 sw"});
    const Scene scene = catalog().gameOf(level).preview(level);
    ASSERT_EQ(scene.parts.get<part::Beams>().all.size(), 2);
    EXPECT_EQ(scene.parts.get<part::Beams>().all[0].ways.back(), Direction::West);
    EXPECT_EQ(catalog().gameOf(level).preview(without(level, "a8")).parts.get<part::Beams>().all.size(), 1);
}

TEST(LasersSetups, GeneratedOnesAreSoundFullAndTheSameForBothSides) {
    const Game& game = *catalog().find("lasers");
    for (Seed seed = 0; seed < 40; ++seed) {
        const Level level = must(game.generator()->generate({lasers::boardSize, {}, seed}));
        EXPECT_THAT(problemsOf(level), IsEmpty());
        ASSERT_EQ(level.objects.size(), 26);
        const lasers::Position position = lasers::positionOf(level);
        for (const LevelObject& object : level.objects) {
            const lasers::Piece piece = lasers::pieceOf(object);
            EXPECT_EQ(position.at(lasers::squareOf(flip::halfTurn.of(object.at, lasers::boardSize))),
                      lasers::Piece(piece.kind(), other(piece.side()), opposite(piece.facing())));
        }
    }
}

} // namespace
} // namespace gridfire::test
