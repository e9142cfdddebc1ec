#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/bot/Nerve.h"
#include "gamecore/games/arena/bot/Ploys.h"
#include "gamecore/games/arena/bot/RingWatch.h"
#include "gamecore/games/arena/bot/SkillProfile.h"

namespace gridfire::arena {

/// An opponent this near can act before the bot's next look.
inline constexpr int companySteps = 3;

/// So many cells are all the room that a bot could want.
inline constexpr int ampleRoom = 16;

/// From the most careful view of the future to the most hopeful. A bot acts on the first in which it can live.
enum class Caution {
    /// Monsters may turn anywhere, and detonators fire at any moment.
    Usual,
    /// Monsters keep their course, nobody steps before a sliding bomb, and a detonator leaves the time to run.
    Hopeful
};

/// What the bot does, or supposes that it does, with its bomb key.
enum class BombAction { None, Put, Detonate };

bool canPutBomb(const State& state, const Player& player);

/// Turns what a player can see into a forecast. Nothing in the bot reads what boxes hide, a pickup's or another's
/// curse, where a cloaked rival is, the order of the ring's last cells, or the generator.
class Senses {
public:
    Senses(const State& state, const Player& self, Skill skill);

    const State& state() const { return m_state; }
    const Player& self() const { return m_self; }
    const SkillProfile& profile() const { return m_profile; }
    const RingWatch& ring() const { return m_ring; }
    RingWatch& ring() { return m_ring; }

    /// A bot calls this in each tick before it asks anything else.
    void lookRound(Nerve nerve);
    Nerve nerve() const { return m_nerve; }
    /// Whether the bot has to work plates or switches to get at a rival.
    bool isShutOut() const { return m_isShutOut; }
    /// The living players whom the bot has to beat, and can see.
    std::span<const Player* const> rivals() const { return m_rivals; }
    std::span<const Player* const> teammates() const { return m_teammates; }

    /// A forecast is valid until the next is made. The same question twice running is worked out once.
    const Forecast& foresee(Caution caution, BombAction action = BombAction::None, const Ploy* ploy = nullptr);
    /// This is a hopeful forecast of the ways out that another player has.
    const Forecast& foreseeFor(const Player& other, BombAction action, const Ploy* ploy = nullptr);
    /// This is a hopeful forecast in which the bombs of all these ploys are in the way, but do not explode.
    const Forecast& foreseeBlockade(BombAction action, std::span<const Ploy> ploys);

    /// The ploys of the rivals who are near, and what the bot's own curse may do. It is valid until the next call.
    std::span<const Ploy> threats(BombAction action);

    /// Whether doing this would put no teammate in a blast that they were not in, and shut none in.
    bool sparesTeam(BombAction action, const Ploy* ploy = nullptr);

    /// How many cells lie that way, up to `ampleRoom`, for one who cannot come back over this cell.
    int roomBeyond(Direction way);

    /// The slot in which the bot could be in the middle of its cell.
    int startSlot() const;
    bool survives(const Forecast& forecast) const { return holdsAt(forecast.survivable(m_self.cell()), startSlot()); }
    /// Whether the bot lives if it now takes this step, or without one if it waits.
    bool survivesStep(const Forecast& forecast, std::optional<Direction> step) const;

    /// Whether the bot is in a small room that it could not bomb its way out of, and live.
    bool isStranded();

    /// Whether another player is within a few steps, or in line with the bot and within so many cells.
    bool hasCompany(int lineCells) const;
    /// Whether no monster, fire or ring is near enough to this cell to need a forecast, but for one seat's bombs.
    bool isQuietAround(Cell cell, std::optional<Seat> butFor = std::nullopt) const;
    /// Whether a bomb that the bot put now would be a special one. It takes turns, since those are harder to escape.
    bool prefersSpecialBomb() const;

private:
    void settleDetonatorHope();
    void addDangers(const Player& player, Caution caution, BombAction action, const Ploy* ploy);
    void solveForSelf();
    bool isOutOfSight(const Bomb& bomb, int range) const;
    int foresightTicks(BombAction action) const;
    void timeDetonator(const Bomb& bomb, Caution caution, Charge& charge) const;
    void addBombs(Caution caution, BombAction action, const Bomb* except);
    void addEffectsOf(const Bomb& bomb, int explodesIn, bool isNew);
    void addNewBomb(Caution caution);
    void addSpark(const Spark& spark);
    void addBombsOfTwins();
    void addCourse(Charge start, std::optional<Direction> heading, bool isBouncy, Caution caution);
    void addThreatsOf(const Player& rival, BombAction action);
    void addGates(BombAction action);

    const State& m_state;
    const Player& m_self;
    SkillProfile m_profile;
    Nerve m_nerve = Nerve::Wary;
    bool m_isShutOut = false;
    std::vector<const Player*> m_rivals;
    std::vector<const Player*> m_teammates;
    /// It is 0 until a hopeful forecast needs it in this tick.
    int m_detonatorHope = 0;
    RingWatch m_ring;
    Forecast m_forecast;
    /// The arguments of foresee(), if the forecast is its answer in this tick, and without a ploy.
    std::optional<std::pair<Caution, BombAction>> m_answered;
    DistanceField m_reach;
    Ploys m_threats;
    /// The bomb that the bot is about to put, for a threat to kick.
    Bomb m_newBomb;
};

} // namespace gridfire::arena
