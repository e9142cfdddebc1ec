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
    /// A cell where the bot found nothing to do, and which it leaves alone for a while.
    struct Letdown {
        Cell cell;
        int until = 0;
    };

    /// Each direction has its place, and waiting has the last.
    static constexpr std::size_t placeOf(std::optional<Direction> step) {
        return step ? static_cast<std::size_t>(*step) : allDirections.size();
    }

    Input chooseInput();
    Direction brakingDirection() const;
    Input think();
    bool canWalkOn() const;
    bool isUnderWay() const;
    bool isSurprised();
    int startSlot() const;
    bool survives(const Forecast& forecast) const;
    bool allows(const Forecast& forecast, std::optional<Direction> step) const;

    Supposing chooseAct();
    bool shouldPutBomb();
    bool isCareful() const { return m_temper.readsOpponents && !m_isBold; }
    bool couldBeTurnedAgainstMe() const;
    bool weighThreats(Supposing supposing);
    bool hasUseForBomb(const Appraisal& appraisal);
    SeatSet doomedIn(const Forecast& forecast) const;

    std::optional<Direction> heading() const { return m_isWalking ? std::optional(m_heading) : std::nullopt; }
    std::optional<Direction> stepTowardsBestCell(const Forecast& forecast);
    std::optional<Direction> stepInDespair(const Forecast& forecast);
    bool wasLetdown(Spot spot) const;
    int nextLookAt(const Forecast& forecast) const;
    void noteWaiting(const Forecast& forecast);

    const State& m_state;
    const Player& m_self;
    Temper m_temper;
    Senses m_senses;
    Routes m_routes;
    /// By placeOf(): how many of the bombs that opponents could put would make it fatal.
    std::array<int, 5> m_fatalThreats{};

    Random m_random;
    bool m_isWalking = false;
    bool m_isBold = false;
    Direction m_heading = Direction::South;
    Cell m_nextCell;
    Cell m_goal;
    int m_thinksAt = 0;
    int m_bombsAt = 0;
    int m_movedAt = 0;
    /// Changes whenever a bomb appears, goes or is set moving.
    int m_bombsSeen = 0;
    std::array<Letdown, 6> m_letdowns;
};

} // namespace gridfire::arena
