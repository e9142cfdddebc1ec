#pragma once

#include "gamecore/games/arena/solver/Move.h"
#include "gamecore/games/arena/solver/Playout.h"

namespace gridfire::arena::solver {

/// Turns moves into keys, tick by tick. The same move in the same state always gives the same keys.
class Pilot {
public:
    /// Both must outlive this.
    Pilot(Playout& playout, Effort& effort);

    /// Returns whether the move was made to its end. The round may be over in either case.
    bool make(const Move& move);

private:
    const State& state() const { return m_playout.state(); }
    const Player& player() const { return m_playout.player(m_seat); }

    /// Plays one tick. The keys are the ways that are meant, whatever a curse makes of them.
    bool tick(ActionSet keys);
    /// Holds the keys until `isDone`. Returns false if that takes more than so many ticks, or the round is over.
    template <typename IsDone>
    bool holdUntil(ActionSet keys, int ticks, IsDone isDone);

    bool walkTo(Cell cell);
    bool advance(Direction way);
    bool step(Direction way);
    bool queue(Direction way);
    bool press(Action action);
    bool face(Direction way);
    bool doTricks(Direction way, int count);
    bool put();
    bool putLate(Direction way);
    bool hide();
    bool dodge(Seed seed);
    std::optional<Direction> wayToSafety(Random& whims);
    bool detonateIfAble();
    bool watch();

    Playout& m_playout;
    Effort& m_effort;
    /// The longest that the level's clockwork can take to move a gate.
    int m_patience;
    Seat m_seat{};
    DistanceField m_walks;
    DistanceField m_threats;
    std::vector<Direction> m_steps;
};

} // namespace gridfire::arena::solver
