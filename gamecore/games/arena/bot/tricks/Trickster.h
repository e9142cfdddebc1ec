#pragma once

#include "gamecore/games/arena/bot/Senses.h"
#include "gamecore/games/arena/bot/tricks/Stunt.h"

namespace gridfire::arena {

/// Finds uses for a bot's throw, punch, line, obstacles, mount, gadget and ghost, and for stopping a sliding bomb.
///
/// It lists the stunts that could do something here, plays each on a copy of the round by the real rules, and looks at
/// who is then in danger. So it knows little of what each trick does.
class Trickster {
public:
    Trickster(Senses& senses, Skill skill);
    Trickster(const Trickster&) = delete;
    Trickster& operator=(const Trickster&) = delete;

    /// Whether the player has anything to do a stunt with. It is quick, since most have not.
    bool hasMeans() const {
        return m_self.canThrow || m_self.obstacleCount > 0 || m_self.canKick || m_self.isGhost(m_state.tick) ||
               m_state.hasTwists;
    }

    /// Returns a stunt that is worth doing now, if there is one. The senses have looked round in this tick.
    std::optional<Stunt> findStunt(Random& random);
    /// Whether the last search had anything to try, which is what makes one dear.
    bool hasTried() const { return !m_stunts.empty(); }

private:
    void listStunts(bool isDoomed);
    void listTrickTowards(Direction way, bool isDoomed);
    void listGhostWalk(Direction way);
    void listThrow(Direction way);
    bool isRivalNear(Cell cell, int steps) const;
    bool isRivalInLineWith(Cell cell, int range) const;
    int worthAfter(Stunt stunt, Random& random);

    Senses& m_senses;
    const State& m_state;
    const Player& m_self;
    std::vector<Stunt> m_stunts;
    State m_trial;
    Senses m_trialSenses;
};

} // namespace gridfire::arena
