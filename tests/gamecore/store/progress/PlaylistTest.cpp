#include "gamecore/match/LocalFeed.h"
#include "gamecore/match/Winnable.h"
#include "gamecore/match/seating/TeamChoice.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/matches/MatchStore.h"
#include "gamecore/store/progress/Campaign.h"
#include "gamecore/store/progress/Clears.h"
#include "gamecore/store/progress/PackMatches.h"
#include "gamecore/store/progress/PackSteps.h"
#include "tests/support/PackFolders.h"
#include "tests/support/SquadsLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class PlayingAPack : public testing::Test {
protected:
    static Playlist packOf(const std::vector<Level>& levels, PlayStyle style = PlayStyle::Party) {
        return must(readPlaylist(putPackFolder({.name = "Pack", .id = "pack", .play = style}, levels)));
    }

    static Playthrough begin(const Playlist& playlist, int people, int bots = 0, const MatchRules& rules = {}) {
        MatchSetup table{.rules = rules};
        table.seat(people, bots);
        return beginPlaythrough(playlist, 0, table);
    }

    static Match start(const Playlist& playlist, const Playthrough& playthrough) {
        return must(createWinnableMatch(playlist.gameAt(playthrough.firstLevel), matchAt(playlist, playthrough)));
    }

    /// Plays the match to its end, with these seats giving up in each round, and records the rounds.
    static void lose(LocalFeed& feed, SeatSet losers) {
        Inputs inputs;
        for (const Seat seat : losers) {
            inputs[seat].quits = true;
        }
        for (int tick = 0; tick < 60 * ticksPerSecond && feed.status().phase != MatchStatus::Phase::MatchOver; ++tick) {
            feed.proceed();
            feed.advance(inputs);
            if (feed.status().isRoundOver()) {
                must(recordRound(feed, catalog()));
            }
        }
        ASSERT_EQ(feed.status().phase, MatchStatus::Phase::MatchOver);
    }

    static std::vector<std::string> namesOf(const std::vector<Level>& levels) {
        std::vector<std::string> names;
        std::ranges::transform(levels, std::back_inserter(names), &Level::name);
        return names;
    }

    static Level lasersBoard() { return builtInLevelsOf(*catalog().find("lasers")).front(); }

    Home home;
};

TEST_F(PlayingAPack, EachRowOfOneGameIsAMatchAndTheWinsAddUp) {
    const Playlist pack = packOf({cellBlock(2, "A"), cellBlock(2, "B"), squadsLevel({"1.2"}, "C"), cellBlock(2, "D")});
    std::vector<std::vector<std::string>> matches;
    Playthrough playthrough = begin(pack, 2);
    while (playthrough.firstLevel < pack.size()) {
        LocalFeed feed(start(pack, playthrough));
        matches.push_back(namesOf(feed.setup().levels));
        EXPECT_EQ(translate(HudModel::of(feed).progress), QString("Level %1 of 4").arg(playthrough.firstLevel + 1));
        lose(feed, {seat2});
        EXPECT_THAT(stepsAfter(feed.match()), ElementsAre(PackStep::GoOn));
        EXPECT_EQ(endsPack(feed.match()), matches.size() == 3);
        playthrough = takeStep(feed.match(), PackStep::GoOn, pack);
    }
    EXPECT_THAT(matches, ElementsAre(ElementsAre("A", "B"), ElementsAre("C"), ElementsAre("D")));
    EXPECT_EQ(playthrough.wins[seat1], 4);
    EXPECT_THAT(pack.marks(must(PackProgress::load())), testing::Each(LevelMark::Won));
}

TEST_F(PlayingAPack, AShuffledMatchDrawsFromAllOfALongRow) {
    std::vector<Level> levels(150);
    std::ranges::generate(levels, [number = 0]() mutable { return cellBlock(2, std::to_string(++number)); });
    const Playlist pack = packOf(levels);
    EXPECT_EQ(matchAt(pack, begin(pack, 2)).levelCount(), 99);
    EXPECT_EQ(start(pack, begin(pack, 2, 0, {.options = {{"shuffle", 1}}})).terms().lastRound, 150);

    LocalFeed feed(start(pack, begin(pack, 2, 0, {.options = {{"shuffle", 1}, {"wins", 2}}})));
    EXPECT_EQ(feed.setup().levelCount(), 150);
    lose(feed, {seat2});
    EXPECT_TRUE(endsPack(feed.match()));
    EXPECT_EQ(takeStep(feed.match(), PackStep::GoOn, pack).firstLevel, 150);
}

TEST_F(PlayingAPack, TeammatesShareTheirWinsThroughEveryGame) {
    const Playlist pack = packOf({cellBlock(2, "A"), cellBlock(4, "B"), squadsLevel({"1.1.2.2"}, "C"), lasersBoard()});
    MatchSetup table;
    table.seat(4, 0);
    must(SeatPlan{.teams = {5, 5, 1, 1}}.applyTo(table, arenaGame().info()));
    table.characters[seat2] = "owl";
    Playthrough playthrough = beginPlaythrough(pack, 0, table);
    while (playthrough.firstLevel < pack.size()) {
        LocalFeed feed(start(pack, playthrough));
        EXPECT_EQ(feed.setup().characters[seat2], "owl");
        lose(feed, table.seats.without({seat1, seat2}));
        playthrough = takeStep(feed.match(), PackStep::GoOn, pack);
    }
    EXPECT_EQ(std::tuple(playthrough.wins[seat1], playthrough.wins[seat2], playthrough.wins[seat3]),
              std::tuple(4, 4, 0));
}

TEST_F(PlayingAPack, AModePlaysEachLevelOnceUnlessWinsAreAskedFor) {
    const Playlist pack = packOf({cellBlock(2, "A"), cellBlock(2, "B"), cellBlock(2, "C")});
    const Match each = start(pack, begin(pack, 2, 0, {"crown"}));
    EXPECT_EQ(each.terms().lastRound, 3);
    EXPECT_EQ(each.setup().rules.format, "crown");
    EXPECT_EQ(start(pack, begin(pack, 2, 0, {"crown", {{"wins", 2}}})).terms().lastRound, std::nullopt);
}

TEST_F(PlayingAPack, BrokenUnfinishedAndHopelessLevelsAreLeftOutAndNamed) {
    const QString path = putPackFolder({.name = "Pack"}, {arenaLevel({"..."}, "Startless"), cellBlock(2, "Torn"),
                                                          arenaLevel({"1.."}, "Empty"), cellBlock(2, "Good")});
    must(saveFile(path + "/levels/torn.json", QByteArray("{")));
    const Playlist pack = must(readPlaylist(path));
    EXPECT_THAT(namesOf(pack.levels()), ElementsAre("Good"));
    ASSERT_EQ(pack.leftOut().size(), 3);
    EXPECT_THAT(textOf(pack.leftOut()[0]), HasSubstr("\"Startless\" cannot be played"));
    EXPECT_THAT(textOf(pack.leftOut()[1]), HasSubstr("is broken"));
    EXPECT_THAT(textOf(pack.leftOut()[2]), HasSubstr("\"Empty\" cannot be won"));
    EXPECT_THAT(errorOf(readPlaylist(putPackFolder({.name = "Bad"}, {arenaLevel({"..."})}))),
                HasSubstr("no level of the pack \"Bad\" can be played"));
}

TEST_F(PlayingAPack, RivalBotsStayOutOfCooperativeLevelsAndComeBack) {
    const Playlist pack = packOf({smallMaze("1.2", "Maze"), cellBlock(4, "Four")});
    LocalFeed feed(start(pack, begin(pack, 1, 3)));
    EXPECT_EQ(feed.setup().seats, SeatSet{seat1});
    lose(feed, {seat1});
    EXPECT_EQ(start(pack, takeStep(feed.match(), PackStep::GoOn, pack)).setup().seats, firstSeats(4));
}

TEST_F(PlayingAPack, ABotJoinsALevelThatOnePersonCannotPlay) {
    const Playlist pack = packOf({soloHunt("Solo"), lasersBoard()});
    const std::vector<std::vector<Phrase>> notes = forecastPack(pack, begin(pack, 1));
    EXPECT_TRUE(notes[0].empty());
    EXPECT_EQ(translateAll(notes[1]), QStringList{"Joining in: Bot 2"});
}

TEST_F(PlayingAPack, TheTurnToSitOutPassesFromOneGameToTheNext) {
    const Playlist pack = packOf({cellBlock(2, "Duel"), lasersBoard(), smallMaze("1.2", "Maze")});
    const std::vector<std::vector<Phrase>> notes = forecastPack(pack, begin(pack, 3));
    Playthrough playthrough = begin(pack, 3);
    for (const int number : {3, 2, 1}) {
        LocalFeed feed(start(pack, playthrough));
        EXPECT_EQ(feed.status().lineup.sittingOut, SeatSet{seatNumbered(number)});
        EXPECT_EQ(notes[playthrough.firstLevel], HudModel::of(feed).seating);
        lose(feed, firstSeats(3));
        playthrough = takeStep(feed.match(), PackStep::GoOn, pack);
    }
}

TEST_F(PlayingAPack, ALostCooperativeLevelCanBeTriedAgainOrSkipped) {
    const Playlist pack = packOf({smallMaze("1", "A"), smallMaze("1", "B"), smallMaze("1", "C")});
    LocalFeed feed(start(pack, begin(pack, 1)));
    lose(feed, {seat1});
    EXPECT_THAT(stepsAfter(feed.match()), ElementsAre(PackStep::Retry, PackStep::GoOn));
    EXPECT_FALSE(endsPack(feed.match()));
    EXPECT_EQ(takeStep(feed.match(), PackStep::Retry, pack).firstLevel, 0);
    EXPECT_THAT(namesOf(matchAt(pack, takeStep(feed.match(), PackStep::GoOn, pack)).levels), ElementsAre("B", "C"));
    EXPECT_EQ(pack.firstLevelLeft(must(PackProgress::load())), 1);
}

TEST_F(PlayingAPack, ACampaignGoesOnOnlyAfterAPersonsWin) {
    const Playlist pack = packOf({cellBlock(2, "A"), cellBlock(2, "B"), cellBlock(2, "C")}, PlayStyle::Campaign);
    LocalFeed lost(start(pack, begin(pack, 1)));
    lose(lost, {seat1});
    EXPECT_THAT(stepsAfter(lost.match()), ElementsAre(PackStep::Retry));
    EXPECT_EQ(pack.firstLevelLeft(must(PackProgress::load())), 0);
    EXPECT_FALSE(Campaign(pack, must(PackProgress::load())).stop(1).isOpen);

    LocalFeed won(start(pack, begin(pack, 2)));
    lose(won, {seat1});
    EXPECT_THAT(stepsAfter(won.match()), ElementsAre(PackStep::GoOn));
    EXPECT_EQ(pack.firstLevelLeft(must(PackProgress::load())), 1);
    EXPECT_TRUE(Campaign(pack, must(PackProgress::load())).stop(1).isOpen);
    EXPECT_FALSE(Campaign(pack, must(PackProgress::load())).stop(2).isOpen);
}

TEST_F(PlayingAPack, ASaveGoesOnAfterItsLevelEvenIfThePackHasBeenReordered) {
    const Playlist pack = packOf({cellBlock(2, "A"), smallMaze("1", "B"), lasersBoard()});
    Match match = start(pack, begin(pack, 2));
    must(saveMatch(home.path("a.gfsave"), match, summaryOf(match, "A", {}), catalog()));
    const Playlist updated = packOf({lasersBoard(), cellBlock(2, "A"), smallMaze("1", "B")});
    LocalFeed feed(must(loadMatch(home.path("a.gfsave"), catalog())));
    EXPECT_EQ(feed.setup().playthrough, match.setup().playthrough);
    lose(feed, {seat1});
    EXPECT_THAT(namesOf(matchAt(updated, takeStep(feed.match(), PackStep::GoOn, updated)).levels), ElementsAre("B"));
    EXPECT_THAT(updated.marks(must(PackProgress::load())),
                ElementsAre(LevelMark::Unplayed, LevelMark::Won, LevelMark::Unplayed));
}

TEST_F(PlayingAPack, NoLevelIsSkippedOrRepeatedAfterAnUpdateHasRemovedOrChangedThoseOfASave) {
    const Level maze = smallMaze("1", "Maze");
    const Playlist pack = packOf({cellBlock(2, "A"), cellBlock(2, "B"), maze, lasersBoard()});
    LocalFeed feed(start(pack, begin(pack, 2)));
    lose(feed, {seat2});
    const auto nextIn = [&](const char* folder, const std::vector<Level>& levels) {
        const Playlist updated = must(readPlaylist(putPackFolder({.name = "Pack"}, levels, folder)));
        return updated.levels().at(takeStep(feed.match(), PackStep::GoOn, updated).firstLevel).name;
    };
    EXPECT_EQ(nextIn("one", {cellBlock(2, "A"), maze, lasersBoard()}), "Maze");
    EXPECT_EQ(nextIn("both", {maze, lasersBoard()}), "Maze");
    EXPECT_EQ(nextIn("changed", {cellBlock(2, "A"), cellBlock(3, "B"), maze, lasersBoard()}), "Maze");
}

TEST_F(PlayingAPack, WinsThatAreAskedForApplyWhereAMatchCanEndByThem) {
    const Playlist duels = packOf({cellBlock(2, "A"), cellBlock(2, "B")});
    EXPECT_EQ(start(duels, begin(duels, 3, 0, firstTo(5))).terms().winsNeeded, 5);
    const Playlist solos = packOf({soloHunt("A"), soloHunt("B")});
    EXPECT_EQ(start(solos, begin(solos, 2, 0, firstTo(5))).terms().lastRound, 2);
}

TEST_F(PlayingAPack, APackOfRoomsIsARunAndRoomsAmongOtherLevelsAreFights) {
    Library library(catalog());
    library.refresh();
    const Playlist rooms = must(Playlist::of(*must(findPackCalled("gridfire.expedition", library)), library));
    const Match run = start(rooms, begin(rooms, 2));
    EXPECT_EQ(run.setup().rules.format, "roguelike");
    EXPECT_EQ(run.setup().levels, rooms.levels());
    const Playlist mixed = packOf({rooms.levels()[0], rooms.levels()[1], cellBlock(2, "Duel")});
    EXPECT_EQ(start(mixed, begin(mixed, 1)).terms().lastRound, 2);
}

TEST_F(PlayingAPack, EveryMatchOfAPackOfAllGamesStartsWhoeverSitsDown) {
    std::vector<Level> levels{soloHunt("Solo"), squadsLevel({"1.2"}, "Pair"), smallMaze("1", "Maze")};
    for (const char* game : {"arena", "lasers", "squads", "expedition", "tanks"}) {
        levels.push_back(builtInLevelsOf(*catalog().find(game)).front());
    }
    const Playlist pack = packOf(levels);
    ASSERT_EQ(pack.size(), levels.size());
    EXPECT_EQ(tableOf(pack).second, 8);
    for (Seed seed = 1; seed <= 30; ++seed) {
        Random random(seed);
        Playthrough playthrough{.seats = SeatSet::fromBits(random.between(1, 255))};
        for (const Seat seat : playthrough.seats) {
            playthrough.bots[seat] = random.below(2) == 0 ? std::optional(Skill::Easy) : std::nullopt;
        }
        for (; playthrough.firstLevel < pack.size(); ++playthrough.firstLevel) {
            const MatchSetup setup = matchAt(pack, playthrough);
            EXPECT_EQ(errorOf(createWinnableMatch(pack.gameAt(playthrough.firstLevel), setup)), "(no error)") << seed;
            EXPECT_EQ(setup.people(), (MatchSetup{.seats = playthrough.seats, .bots = playthrough.bots}.people()));
        }
    }
}

} // namespace
} // namespace gridfire::test
