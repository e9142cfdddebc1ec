#pragma once

#include "gamecore/games/arena/bot/SkillProfile.h"
#include "gamecore/games/arena/bot/partner/Errands.h"
#include "gamecore/games/arena/bot/partner/Rehearsal.h"

namespace gridfire::arena {

/// Plays a seat in a mission. After each stride it asks Errands what would help, and does that if a rehearsal shows
/// that it lives and burns no person. Otherwise it gets out of harm's way.
class PartnerBot final : public Bot {
public:
    PartnerBot(const State& state, Seat seat, Skill skill, Seed seed);

    Input decide() override;
    void fields(Archive& archive) override;

private:
    /// A cell where a bomb turned out to be a bad idea, which the bot tries no more for a while.
    struct ShunnedCell {
        Cell cell;
        int until = 0;
    };

    Stride think();
    std::optional<Stride> detonate();
    std::optional<Stride> bomb(bool isWanted);
    std::optional<Stride> walk(const Stride& wanted);
    Stride flee();
    bool isShunned(Cell cell) const;

    const State& m_state;
    const Player& m_self;
    Skill m_skill;
    Errands m_errands;
    BlastLines m_lines;
    Rehearsal m_rehearsal;

    Random m_random;
    Stride m_stride;
    int m_bombsAt = 0;
    /// Since when the bot has been kept from the step that it wants to take.
    int m_hinderedSince = 0;
    std::array<ShunnedCell, 6> m_shunned;
};

} // namespace gridfire::arena
