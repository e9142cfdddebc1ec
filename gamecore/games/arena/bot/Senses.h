#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/bot/Forecast.h"
#include "gamecore/model/Bot.h"

namespace gridfire::arena {

/// An opponent this near can act before the bot's next look.
inline constexpr int companySteps = 3;

/// All that skill changes.
struct Temper {
    /// How long another's new bomb goes unnoticed.
    int reactionTicks = 0;
    /// How near its end another's bomb must be for the bot to mind it.
    int foresightTicks = 0;
    /// How many steps off fire must stay for the bot to ignore it.
    int sightSteps = 0;
    /// How far ahead it allows for any turn that a monster may take.
    int monsterForesightTicks = 0;
    /// How soon it looks again while it waits.
    int pauseTicks = 0;
    /// The same at most, when it is safe and alone, and waits for its bombs.
    int dozeTicks = 0;
    /// How soon after one press of the bomb key it thinks of the next.
    int reloadTicks = 0;
    /// Whether it thinks of what opponents could do, to trap them and not be trapped.
    bool readsOpponents = false;

    static Temper of(Skill skill);
};

/// From the most careful view of the future to the most hopeful. A bot acts on the first in which it can live.
enum class Caution {
    /// Monsters may turn anywhere, and detonators fire at any moment.
    Usual,
    /// Monsters keep their course, and a detonator leaves the time to cross its line.
    Hopeful
};

enum class Supposing { Nothing, IPutABomb, IDetonate };

/// A bomb that an opponent could put soon, or the bot itself under a curse.
struct Threat {
    Spot spot{};
    int range = 0;
    int putIn = 0;
    int explodesIn = 0;
};

/// Turns what a player can see into a forecast. Nothing in the bot reads what boxes hide, a pickup's or another's
/// curse, or the generator.
class Senses {
public:
    Senses(const State& state, const Player& self, Temper temper);

    /// Valid until the next call. The same question twice running in one tick is answered once.
    const Forecast& foresee(Caution caution, Supposing supposing = Supposing::Nothing, const Threat* threat = nullptr);

    /// Valid until the next call.
    std::span<const Threat> threats();

    /// Whether no opponent, monster, fire or ring is near enough to this cell to need a forecast.
    bool isQuietAround(Cell cell) const;

    /// In how many ticks the ring takes this cell; `never` if that is more than two closings off.
    int closesIn(Spot spot) const;

private:
    struct Question {
        int tick = -1;
        Caution caution = Caution::Usual;
        Supposing supposing = Supposing::Nothing;

        bool operator==(const Question&) const = default;
    };

    bool isOutOfSight(const Bomb& bomb, int range) const;
    void addBombs(Caution caution, Supposing supposing);
    void addBombsOfTwins();
    void addCourse(const Bomb& bomb, int range, int explodesIn, int lastsTicks);
    void addMonster(const Monster& monster, Caution caution);
    void addRing();

    const State& m_state;
    const Player& m_self;
    Temper m_temper;
    Forecast m_forecast;
    Question m_answered;
    DistanceField m_reach;
    std::vector<Threat> m_threats;
};

} // namespace gridfire::arena
