#pragma once

#include "gamecore/games/arena/bot/Appraisal.h"

namespace gridfire::arena {

/// Thinks whenever it reaches the middle of a cell: whether to bomb, and which step leads to the best cell by a way
/// that it can live through. In between it only holds a key.
class ArenaBot final : public Bot {
public:
    ArenaBot(const State& state, Seat seat, Skill skill, Seed seed);

    Input decide() override;
    void fields(Archive& archive) override;

private:
    /// A cell that the search has reached.
    struct Visit {
        Cell cell;
        int steps = 0;
        /// Which curses on the way add to.
        int cost = 0;
        std::optional<Direction> firstStep;
    };

    /// A cell where the bot found nothing to do, and which it leaves alone for a while.
    struct Letdown {
        Cell cell;
        int until = 0;
    };

    bool isUnderWay() const;
    int startSlot() const;
    bool survives(const Forecast& forecast) const;
    Caution firstCaution() const { return m_temper.readsOpponents ? Caution::Wary : Caution::Usual; }

    std::pair<const Forecast&, Supposing> consider();
    bool hasUseForBomb(const Forecast& forecast);
    bool trapsAnOpponent(const Forecast& forecast) const;

    template <typename CanStep, typename See>
    void search(CanStep canStep, See see);
    std::optional<Direction> stepTowardsBestCell(const Forecast& forecast);
    std::optional<Direction> stepInDespair(const Forecast& forecast);
    int liking(Cell cell) const;
    void noteWaiting(const Forecast& forecast);

    const State& m_state;
    const Player& m_self;
    Temper m_temper;
    Senses m_senses;
    std::vector<Visit> m_visits;
    Grid<std::uint8_t> m_isVisited;

    Random m_random;
    bool m_isWalking = false;
    Direction m_heading = Direction::South;
    Cell m_nextCell;
    Cell m_goal;
    int m_thinksAt = 0;
    int m_bombsAt = 0;
    int m_movedAt = 0;
    std::array<Letdown, 6> m_letdowns;
};

} // namespace gridfire::arena
