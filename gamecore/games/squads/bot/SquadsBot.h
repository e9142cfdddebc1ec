#pragma once

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/squads/bot/Forecast.h"

namespace gridfire::squads {

/// Flees if it must, bombs if it can, and otherwise goes for what it needs. It knows the level and what is shown, and
/// never looks at Tile::item or Charge::radius.
class SquadsBot final : public Bot {
public:
    SquadsBot(const State& state, Seat seat, Skill skill, Seed seed);

    Input decide() override;
    void fields(Archive& archive) override;

private:
    /// What sets the skills apart.
    struct Manner {
        /// How long it takes to see that a bomb was lit.
        int reactionTicks;
        /// Of its foes' bombs, how many in a hundred it takes for the smallest, and so does not run from.
        int gamblePercent;
        /// Bots that never erred would dodge for ever, so they grow bold: one more gamble in a hundred in this time.
        int boldeningTicks;
        /// Of its steps, how many in a hundred it dawdles over.
        int dawdlePercent;
        /// Whether it judges a mystery by its spawn point's table.
        bool readsTables;
    };

    const Player& me() const { return m_state->playerOf(m_seat); }
    bool gamblesOn(Cell bomb) const;
    void look();
    bool standsItsGround();

    Input flee();
    bool hasTarget();
    /// The first step away from a bomb dropped here, if it and its friends can all get clear in time.
    std::optional<Direction> wayOutAfterBombing();

    std::optional<Direction> roam();
    int worthOf(Cell cell) const;
    int worthOfMystery(Cell cell) const;
    bool isPassable(Cell cell) const;
    Direction firstStepTo(Cell goal) const;

    const State* m_state;
    Seat m_seat;
    Manner m_manner;
    Seed m_seed;
    Random m_random;
    int m_thinksAt = 0;
    Forecast m_forecast;
    DistanceField m_field;
};

} // namespace gridfire::squads
