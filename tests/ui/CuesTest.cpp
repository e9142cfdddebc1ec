#include "ui/sound/Cues.h"

#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Listens to a board from the moment at which it is made.
class Listener {
public:
    explicit Listener(Board& board) : m_board(board) { m_spotter.cutTo(board.scene(), Theme::of(arenaGame())); }

    /// What is heard of the last step, and then of so many more.
    Rows hear(int ticks, const QRectF& heard = {0, 0, 99, 99}) {
        Rows sounds;
        for (int tick = 0; tick <= ticks; ++tick) {
            m_board.run(tick > 0 ? 1 : 0);
            for (const Cue& cue : m_spotter.advance(m_board.scene(), Theme::of(arenaGame()), heard)) {
                sounds.push_back(cue.sound.toStdString());
            }
        }
        return sounds;
    }

private:
    Board& m_board;
    CueSpotter m_spotter;
};

TEST(Cues, ABombIsHeardBeingPutFizzingAndBlowingUpItsOwnerAMonsterAndABox) {
    Board board{"+1#.2", "#W###"};
    board.give(Item::Invincible);
    Listener listener(board);
    board.bomb();
    EXPECT_THAT(listener.hear(190), ElementsAre("bomb-put", "bomb-hot", "blast", "monster-death", "box-break"));

    Board doomed{"1#2"};
    Listener other(doomed);
    doomed.bomb();
    EXPECT_THAT(other.hear(160), testing::Contains("player-death"));
}

TEST(Cues, EachCellWalkedIsAStepAndStandingStillIsSilent) {
    Board board{"1...#2"};
    Listener listener(board);
    EXPECT_THAT(listener.hear(20), IsEmpty());
    board.hold({East});
    EXPECT_THAT(listener.hear(100), ElementsAre("step", "step", "step"));
}

TEST(Cues, AKickIsHeardOnceAndAThrowAsItFliesAndAsItLands) {
    Board kicking{".1.....#2"};
    kicking.give(Item::Kick).bomb().walk(West, 1);
    Listener kick(kicking);
    kicking.hold({East});
    EXPECT_THAT(kick.hear(60), testing::Contains("kick").Times(1));

    Board throwing{"1.....#2"};
    throwing.give(Item::Throw).walk(East, 1).bomb();
    Listener flight(throwing);
    throwing.bomb();
    EXPECT_THAT(flight.hear(40), ElementsAre("throw", "land"));
}

TEST(Cues, AnItemIsHeardWithWhatItDoesAndADetonatorDoesNotPutABombAgain) {
    Board board{"1..#2"};
    board.bomb();
    Listener listener(board);
    for (const auto& [item, sounds] :
         {std::pair{Item::Detonator, Rows{"pickup"}}, std::pair{Item::Slow, Rows{"curse", "pickup"}},
          std::pair{Item::Ghost, Rows{"ghost", "pickup"}}, std::pair{Item::Invincible, Rows{"shield", "pickup"}}}) {
        board.give(item);
        EXPECT_EQ(listener.hear(2), sounds);
    }
}

TEST(Cues, AnObstacleAndTheRingAreHeard) {
    Board board(withOptions(arenaLevel({".....", ".....", ".1.2.", ".....", "....."}), {{"shrinkSeconds", 4}}));
    board.give(Item::Obstacle).run(1);
    Listener listener(board);
    board.tap(Action::Secondary);
    EXPECT_THAT(listener.hear(240), testing::IsSupersetOf({"obstacle-put", "ring-warning", "ring-slam"}));
}

TEST(Cues, WhatIsFarAwayIsNotHeardNorTakenForNewWhenItComesNear) {
    Board board{"1" + std::string(30, '.') + "2"};
    Listener listener(board);
    board.bomb();
    for (int left = 25; left >= 0; --left) {
        EXPECT_THAT(listener.hear(1, QRectF(left, 0, 5, 1)), IsEmpty()) << left;
    }
}

TEST(Cues, ABombThatGetsAnotherIdIsNotPutAgain) {
    Board board{"1..#2"};
    board.bomb().run(30);
    Scene scene = board.scene();
    CueSpotter spotter;
    spotter.cutTo(scene, Theme::of(arenaGame()));
    ++scene.tick;
    std::ranges::find(scene.entities, "bomb", &Entity::look)->id = EntityId{9999};
    EXPECT_THAT(spotter.advance(scene, Theme::of(arenaGame()), {0, 0, 9, 9}), IsEmpty());
}

TEST(Announcer, CountsEachSecondOnceAtAnyPace) {
    for (const std::vector<int>& steps : {std::vector{1}, std::vector{0, 1}, std::vector{7, 0, 2}}) {
        int beats = 0;
        MatchStatus status{.countdownTicksLeft = 3 * ticksPerSecond};
        for (std::size_t frame = 0; status.countdownTicksLeft > 7; ++frame) {
            const MatchStatus before = status;
            status.countdownTicksLeft -= steps[frame % steps.size()];
            beats += announcementOf(before, status, {}) != nullptr ? 1 : 0;
        }
        EXPECT_EQ(beats, 3);
    }
}

TEST(Announcer, TellsAWinFromALossByWhoThePeopleAre) {
    using enum MatchStatus::Phase;
    const auto announced = [](MatchStatus::Phase phase, Outcome outcome, SeatSet people) -> std::string {
        return announcementOf({.phase = Playing}, {.phase = phase, .outcome = outcome}, people);
    };
    EXPECT_EQ(announced(RoundOver, {Outcome::State::Won, {seat1}}, {seat1, seat2}), "round-won");
    EXPECT_EQ(announced(MatchOver, {Outcome::State::Won, {seat1}}, {seat1}), "match-won");
    EXPECT_EQ(announced(MatchOver, {Outcome::State::Won, {seat2}}, {seat1}), "round-lost");
    EXPECT_EQ(announced(RoundOver, {Outcome::State::Won, {seat2}}, {}), "round-won");
    EXPECT_EQ(announced(RoundOver, {Outcome::State::Lost}, {seat1}), "round-lost");
    EXPECT_EQ(announced(RoundOver, {Outcome::State::Draw}, {seat1}), "round-draw");
}

} // namespace
} // namespace gridfire::test
