#include "gamecore/games/lasers/LasersGame.h"

#include "gamecore/games/lasers/Scenes.h"
#include "gamecore/games/lasers/rules/Notation.h"
#include "gamecore/games/lasers/rules/Round.h"

namespace gridfire::lasers {
namespace {

Conditions conditionsOf(const RoundSetup& setup) {
    if (const int moves = puzzleMovesOf(setup.level); moves > 0) {
        return {.puzzleMoves = moves};
    }
    const int minutes = propertyOr(setup.houseRules, word::clockMinutes, 0);
    const int increment = minutes > 0 ? propertyOr(setup.houseRules, word::incrementSeconds, 0) : 0;
    return {.clockTicks = minutes * 60 * ticksPerSecond, .incrementTicks = increment * ticksPerSecond};
}

class LasersGame final : public Game, private BotMaker {
public:
    const GameInfo& info() const override { return m_info; }
    Problems validate(const Level& level) const override { return checkLevel(level); }
    Scene preview(const Level& level) const override { return previewOf(level); }
    std::unique_ptr<Simulation> start(const RoundSetup& setup) const override {
        return std::make_unique<Round>(positionOf(setup.level), conditionsOf(setup));
    }
    const BotMaker* bots() const override { return this; }
    const Generator* generator() const override { return &levelGenerator(); }
    const Missions* missions() const override { return &puzzles(); }
    int seatsOn(const Level& level) const override { return puzzleMovesOf(level) > 0 ? 1 : 2; }
    int teamOf(const Level& level, Seat seat) const override {
        return puzzleMovesOf(level) > 0 && seat != seatOf(Side::Silver) ? 0 : numberOf(seat);
    }

private:
    std::unique_ptr<Bot> makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const override {
        return makeLasersBot(round, seat, skill, seed);
    }

    GameInfo m_info = describeLasers();
};

} // namespace

const Game& game() {
    static const LasersGame instance;
    return instance;
}

} // namespace gridfire::lasers
