#pragma once

#include "gamecore/games/arena/motion/Notes.h"
#include "gamecore/model/foresight/ScenePredictor.h"

namespace gridfire::arena {

/// Makes a state that the rules can play from each new scene of a match.
///
/// The own seats are its players. Everybody else is a harmless monster that stands still, since that is enough to stop
/// a bomb or to press a plate. Boxes hide nothing.
class Rebuilder {
public:
    /// The cast begins with an own seat, and each own seat has notes.
    const State& rebuild(const Scene& scene, std::span<const CastMember> cast, const PerSeat<Notes>& notes);

private:
    std::shared_ptr<const Plan> planFor(const Scene& scene, bool isMission, bool limitsBombs);

    /// What the plan was made from.
    Level m_level;
    /// It knows what no single scene shows: how far bombs and blasts reach, and what obstacles stand on.
    State m_last;
};

} // namespace gridfire::arena
