// What a player sees of their own bombs and shots, and of all else that is foreseen.
#include "tests/gamecore/foresight/Recording.h"
#include "tests/support/ExpeditionRooms.h"
#include "tests/support/MissionLevels.h"
#include "tests/support/SquadsLevels.h"
#include "tests/support/TanksLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using enum Action;

Recording playedAlone(const Level& level, int ticks, std::map<int, ActionSet> keys) {
    const SeatSet seats = level.game == "squads" ? firstSeats(2) : firstSeats(1);
    return {level, seats, seats, 1, ticks, scriptedKeys(std::move(keys))};
}

/// A line whose delay wavers.
std::vector<Scene> waveringFramesOf(const Recording& recording) {
    return framesOf(recording, [](int tick) { return ticksAhead + (tick / 5 % 2); });
}

/// Expects one thing of this look to be where the server will have it in every tick, with one id and one beginning.
void expectOneThingOnTime(const Recording& recording, std::string_view look) {
    std::set<std::pair<EntityId, int>> identities;
    for (int tick = 0; const Scene& frame : waveringFramesOf(recording)) {
        const std::vector<Entity> shown = withLook(frame.entities, look);
        const std::vector<Entity> truth = withLook(recording.scene(tick).entities, look);
        ASSERT_EQ(shown.size(), truth.size()) << "tick " << tick;
        if (!shown.empty()) {
            EXPECT_EQ(shown.front().position, truth.front().position) << "tick " << tick;
            EXPECT_EQ(shown.front().pose, truth.front().pose) << "tick " << tick;
            identities.emplace(shown.front().id, shown.front().since);
        }
        ++tick;
    }
    EXPECT_EQ(identities.size(), 1U);
}

/// The ticks in which the scenes have an event of this look.
std::vector<int> ticksWithEvent(const std::vector<Scene>& scenes, std::string_view look) {
    std::vector<int> ticks;
    for (int tick = 0; const Scene& scene : scenes) {
        ticks.insert(ticks.end(), std::ranges::count(scene.events, look, &Event::look), tick++);
    }
    return ticks;
}

std::vector<Scene> scenesOf(const Recording& recording) {
    std::vector<Scene> scenes;
    for (int tick = 0; tick <= recording.lastTick(); ++tick) {
        scenes.push_back(recording.scene(tick));
    }
    return scenes;
}

const std::map<int, ActionSet> bombAndRun{{30, {Primary}}, {31, {Right}}, {120, {}}};

TEST(OwnThings, ABombIsThereFromItsKeyToItsBlast) {
    expectOneThingOnTime(playedAlone(missionLevel({"+1......"}), 260, bombAndRun), "bomb");
}

TEST(OwnThings, AKickedBombSlidesOnTime) {
    const Level level = missionLevel({"......1..."}, {{"startItems", Weights{{"kick", 1}}}});
    expectOneThingOnTime(playedAlone(level, 170, {{30, {Primary}}, {31, {Right}}, {55, {Left}}, {90, {}}}), "bomb");
}

TEST(OwnThings, FlamesAndBurntBoxesComeWhenTheyCountForThePlayer) {
    const Recording recording = playedAlone(missionLevel({"+.1......."}, {{"startRange", 4}}), 260, bombAndRun);
    const std::vector<Scene> frames = framesOf(recording);
    for (int tick = 0; const Scene& frame : frames) {
        const Scene& truth = recording.scene(tick);
        ASSERT_EQ(withLook(frame.entities, "flame").size(), withLook(truth.entities, "flame").size()) << tick;
        ASSERT_EQ(frame.terrain, truth.terrain) << tick;
        ++tick;
    }
    EXPECT_THAT(ticksWithEvent(frames, "debris"), testing::SizeIs(1));
    EXPECT_EQ(ticksWithEvent(frames, "debris"), ticksWithEvent(scenesOf(recording), "debris"));
}

TEST(OwnThings, ABombThatTheServerPutsLateIsStillTheSameBomb) {
    const Level level = missionLevel({"1......"});
    const Recording meant = playedAlone(level, 80, {{30, {Primary}}});
    const Recording played = playedAlone(level, 80, {{33, {Primary}}});
    const auto predictor = meant.makePredictor();
    std::set<std::pair<EntityId, int>> identities;
    for (int tick = 30; tick <= 80; ++tick) {
        const int newest = tick - ticksAhead;
        (newest < 30 ? meant : played).foresee(*predictor, newest, tick);
        Scene frame = played.scene(newest - ticksBehind);
        predictor->layOver(frame, {});
        const std::vector<Entity> bombs = withLook(frame.entities, "bomb");
        ASSERT_EQ(bombs.size(), 1U);
        identities.emplace(bombs.front().id, bombs.front().since);
    }
    EXPECT_EQ(identities.size(), 1U);
}

TEST(OwnThings, APlayerWhoIsForeseenToDieStandsThereUntilTheServerSaysSo) {
    const Recording recording = playedAlone(missionLevel({"1...o..."}, {{"lives", 2}}), 120, {{1, {Right}}});
    const std::vector<Scene> frames = framesOf(recording);
    const int death = ticksWithEvent(scenesOf(recording), "player").at(0);
    for (int tick = death; tick < death + ticksAhead + ticksBehind; ++tick) {
        EXPECT_TRUE(frames[tick].seats.front().alive);
        EXPECT_EQ(withLook(frames[tick].entities, "player").at(0).position, recording.positionAt(death, seat1));
    }
    EXPECT_THAT(ticksWithEvent(frames, "player"), testing::ElementsAre(death + ticksAhead + ticksBehind));
}

TEST(OwnThings, GatesFollowPlatesTimersAndRelaysOnTime) {
    const Legend legend{{'T', {"timer", {{"channel", 2}, {"offTicks", 25}, {"onTicks", 40}}}},
                        {'R', {"relay", {{"from", 2}, {"channel", 3}, {"delayTicks", 70}}}},
                        {'Q', {"relay", {{"from", 1}, {"channel", 4}, {"delayTicks", 5}, {"latch", 1}}}},
                        {'H', {"gate", {{"channel", 3}, {"inverted", 1}}}},
                        {'J', {"gate", {{"channel", 4}}}}};
    const Recording recording = playedAlone(missionLevel({"1.p....", "TRQ.GHJ"}, {}, legend), 250, {{20, {Right}}});
    int changes = 0;
    for (int tick = 0; const Scene& frame : framesOf(recording)) {
        const std::vector<Entity> gates = withLook(recording.scene(tick).entities, "gate");
        ASSERT_EQ(withLook(frame.entities, "gate"), gates) << tick;
        changes += tick > 0 && gates != withLook(recording.scene(tick - 1).entities, "gate") ? 1 : 0;
        ++tick;
    }
    EXPECT_GE(changes, 7);
}

TEST(OwnThings, AMotionDoesNotTellWhatBoxesHide) {
    Level level = missionLevel({"1.+.+", "p.G.."});
    const Motion plain = playedAlone(level, 0, {}).motions(0)[seat1];
    level.objects.push_back({"keg", {3, 1}, {{"range", 5}}});
    level.objects.push_back({"pickup", {5, 1}, {{"item", "skates"}}});
    EXPECT_EQ(playedAlone(level, 0, {}).motions(0)[seat1], plain);
}

TEST(OwnThings, AMotionDoesNotTellWeakBombsFromJammedOnesUntilOneIsPut) {
    const auto cursedWith = [](const char* curse) {
        const Level level = missionLevel({"1c...."}, {}, {{'c', {"pickup", {{"item", curse}}}}});
        return playedAlone(level, 50, {{1, {Right}}, {40, {Primary}}});
    };
    EXPECT_EQ(cursedWith("weak").motions(39), cursedWith("jammed").motions(39));
    EXPECT_NE(cursedWith("weak").motions(41), cursedWith("jammed").motions(41));
}

TEST(OwnThings, AShellFliesFromItsKeyToTheWallAndSparksOnce) {
    const Level level = tanksLevel({"####################", "#1.................#", "####################",
                                    "#...B..............#", "####################"});
    const Recording recording = playedAlone(level, 140, {{30, {Primary}}, {31, {}}});
    expectOneThingOnTime(recording, "shell");
    EXPECT_THAT(ticksWithEvent(waveringFramesOf(recording), "spark"), testing::SizeIs(1));
    EXPECT_EQ(ticksWithEvent(waveringFramesOf(recording), "spark"), ticksWithEvent(scenesOf(recording), "spark"));
}

TEST(OwnThings, AShellThatHasGoneHardlyEverComesBack) {
    std::size_t shells = 0;
    std::size_t comebacks = 0;
    for (const Level& level : builtInLevelsOf(*catalog().find("tanks"))) {
        const Recording recording(level, {seat1}, {seat1}, 1, 1500, sloppyBotKeys(catalog().gameOf(level), {seat1}, 1));
        std::map<EntityId, int> lastShown;
        for (int tick = 0; const Scene& frame : framesOf(recording)) {
            for (const Entity& shell : withLook(frame.entities, "shell")) {
                if (shell.pose == "own") {
                    int& last = lastShown.try_emplace(shell.id, tick - 1).first->second;
                    comebacks += std::exchange(last, tick) != tick - 1 ? 1 : 0;
                }
            }
            ++tick;
        }
        shells += lastShown.size();
    }
    EXPECT_GT(shells, 100U);
    EXPECT_LE(30 * comebacks, shells);
}

TEST(OwnThings, AnArrowFliesFromItsKeyToTheEndOfItsRange) {
    const std::string wall(21, '#');
    const std::string floor = '#' + std::string(19, '.') + '#';
    const Level room = expeditionRoom({wall, "#1" + floor.substr(2), floor, floor, floor, floor, wall}, "treasure");
    expectOneThingOnTime(playedAlone(room, 140, {{5, {Swap}}, {30, {Primary}}, {31, {}}}), "shot");
}

TEST(OwnThings, AHeroIsForeseenExactlyAtGatesThatATimerAPlateAndASwitchWork) {
    Level room = expeditionRoom({"#############", "#..#..#..#..#", "#..#..#..#..#", "#1..........#", "#..#..#..#..#",
                                 "#..#..#..#..#", "#############"},
                                "treasure");
    room.objects.insert(room.objects.end(), {{"timer", {1, 1}, {{"channel", 1}, {"offTicks", 70}, {"onTicks", 25}}},
                                             {"gate", {3, 3}, {{"channel", 1}}},
                                             {"plate", {5, 3}, {{"channel", 2}}},
                                             {"relay", {4, 1}, {{"from", 2}, {"channel", 3}, {"delayTicks", 40}}},
                                             {"gate", {6, 3}, {{"channel", 3}}},
                                             {"switch", {8, 3}, {{"channel", 4}}},
                                             {"gate", {9, 3}, {{"channel", 4}}},
                                             {"chest", {1, 5}}});
    const Recording recording = playedAlone(room, 330, {{1, {Right}}, {240, {Right, Primary}}, {241, {Right}}});
    const auto predictor = recording.makePredictor();
    for (int tick = 0; tick + ticksAhead <= recording.lastTick(); ++tick) {
        recording.foresee(*predictor, tick, tick + ticksAhead);
        EXPECT_EQ(predictor->positionOf(seat1), recording.positionAt(tick + ticksAhead, seat1)) << tick;
    }
    EXPECT_EQ(recording.positionAt(recording.lastTick(), seat1).cell().x, 11);
}

/// A mystery can make a player drop a bomb, and one that has only just appeared can be lit.
bool mayComeOfChance(const Recording& recording, int tick) {
    return std::ranges::any_of(std::views::iota(tick - ticksAhead, tick + 1), [&](int then) {
        return std::ranges::count(recording.scene(then).events, "gain", &Event::look) > 0 ||
               withLook(recording.scene(then).entities, "unlit").size() >
                   withLook(recording.scene(then - 1).entities, "unlit").size();
    });
}

TEST(OwnThings, ASquadsBombIsShownAtOnceAndUntilItsBlastIs) {
    int bombs = 0;
    for (const Level& level : builtInLevelsOf(*catalog().find("squads"))) {
        const SeatSet seats = firstSeats(2);
        const Recording recording(level, seats, seats, 1, 1200, sloppyBotKeys(catalog().gameOf(level), seats, 1));
        const std::vector<Scene> frames = framesOf(recording);
        for (int tick = ticksAhead + ticksBehind; tick <= recording.lastTick(); ++tick) {
            const auto isShown = [&](const Entity& bomb) {
                return std::ranges::count(frames[tick].entities, bomb.id, &Entity::id) == 1;
            };
            for (const Entity& bomb : withLook(recording.scene(tick).entities, "bomb")) {
                bombs += bomb.since == tick ? 1 : 0;
                EXPECT_TRUE(isShown(bomb) || mayComeOfChance(recording, tick)) << level.name << ", tick " << tick;
            }
            for (const Entity& bomb : withLook(recording.scene(frames[tick].tick).entities, "bomb")) {
                EXPECT_TRUE(isShown(bomb)) << level.name << ", tick " << tick;
            }
        }
    }
    EXPECT_GT(bombs, 3);
}

} // namespace
} // namespace gridfire::test
