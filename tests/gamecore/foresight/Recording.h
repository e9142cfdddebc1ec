#pragma once

#include "gamecore/model/parts/Prediction.h"
#include "tests/support/Support.h"

namespace gridfire::test {

/// Some ticks of a round as one computer gets them, with the inputs that they were played with.
class Recording {
public:
    /// What the own seats do in the step that leads to this tick.
    using Keys = std::function<Inputs(int tick, const Simulation& round)>;

    /// Bots play the seats that are not `own`. It ends early if the round does.
    Recording(const Level& level, SeatSet seats, SeatSet own, Seed seed, int ticks, const Keys& keys);

    int lastTick() const { return static_cast<int>(m_scenes.size()) - 1; }
    SeatSet own() const { return m_own; }
    const Scene& scene(int tick) const { return m_scenes[tick]; }
    const Motions& motions(int tick) const { return m_motions[tick]; }
    const Inputs& inputsInto(int tick) const { return m_inputs[tick]; }
    Point positionAt(int tick, Seat seat) const;

    std::unique_ptr<Predictor> makePredictor() const;
    /// Resets it to one tick, and steps it up to another with the true inputs.
    void foresee(Predictor& predictor, int from, int to) const;

private:
    const Game* m_game;
    SeatSet m_own;
    std::vector<Scene> m_scenes;
    std::vector<Motions> m_motions;
    std::vector<Inputs> m_inputs;
};

Recording::Keys randomKeys(const Game& game, SeatSet seats, Seed seed);
/// What a bot would press, with a slip of the finger now and then. It gets much further than random keys do.
Recording::Keys sloppyBotKeys(const Game& game, SeatSet seats, Seed seed);
/// Seat 1 holds these from each of the ticks on.
Recording::Keys scriptedKeys(std::map<int, ActionSet> heldFrom);

/// The ticks by which a client is ahead of its newest scene at a round trip of 150 ms, and more.
inline constexpr int ticksAhead = 15;
/// The ticks by which the scene that it shows is behind that.
inline constexpr int ticksBehind = 3;

/// What a client shows in each tick. Its index is the tick that is foreseen, and `aheadAt` gives the lead then.
std::vector<Scene>
framesOf(const Recording& recording, const std::function<int(int tick)>& aheadAt = [](int) { return ticksAhead; });

std::vector<Entity> withLook(const std::vector<Entity>& entities, std::string_view look);

} // namespace gridfire::test
