#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/bot/Forecast.h"
#include "gamecore/games/arena/bot/SkillProfile.h"

namespace gridfire::arena {

/// An opponent this near can act before the bot's next look.
inline constexpr int companySteps = 3;

/// From the most careful view of the future to the most hopeful. A bot acts on the first in which it can live.
enum class Caution {
    /// Monsters may turn anywhere, and detonators fire at any moment.
    Usual,
    /// Monsters keep their course, and a detonator leaves the time to cross its line.
    Hopeful
};

/// What the bot does, or supposes that it does, with its bomb key.
enum class BombAction { None, Put, Detonate };

/// A bomb that an opponent could put soon, or the bot itself under a curse.
struct Threat {
    Cell cell;
    int range = 0;
    int putIn = 0;
    int explodesIn = 0;
};

/// Turns what a player can see into a forecast. Nothing in the bot reads what boxes hide, a pickup's or another's
/// curse, or the generator.
class Senses {
public:
    Senses(const State& state, const Player& self, Skill skill);

    const State& state() const { return m_state; }
    const Player& self() const { return m_self; }
    const SkillProfile& profile() const { return m_profile; }

    /// The forecast is valid until the next call. The same question twice running in one tick is worked out once.
    const Forecast& foresee(Caution caution, BombAction action = BombAction::None, const Threat* threat = nullptr);

    /// The list is valid until the next call.
    std::span<const Threat> threats();

    /// The slot in which the bot could be in the middle of its cell.
    int startSlot() const;
    bool survives(const Forecast& forecast) const { return holdsAt(forecast.survivable(m_self.cell()), startSlot()); }
    /// Whether the bot lives if it now takes this step, or without one if it waits.
    bool survivesStep(const Forecast& forecast, std::optional<Direction> step) const;

    /// Whether no opponent, monster, fire or ring is near enough to this cell to need a forecast.
    bool isQuietAround(Cell cell) const;

    /// In how many ticks the ring takes this cell; `never` if that is more than two closings off.
    int closesIn(Spot spot) const;

private:
    bool isOutOfSight(const Bomb& bomb, int range) const;
    void addBombs(Caution caution, BombAction action);
    void addBombsOfTwins();
    void addCourse(const Bomb& bomb, int range, int explodesIn, int lastsTicks);
    void addMonster(const Monster& monster, Caution caution);
    bool addOwnMonster(const Monster& monster);
    void addRing();

    const State& m_state;
    const Player& m_self;
    SkillProfile m_profile;
    Forecast m_forecast;
    /// The tick and the arguments for which the forecast was last made, unless that was with a threat.
    std::optional<std::tuple<int, Caution, BombAction>> m_answered;
    DistanceField m_reach;
    std::vector<Threat> m_threats;
};

} // namespace gridfire::arena
