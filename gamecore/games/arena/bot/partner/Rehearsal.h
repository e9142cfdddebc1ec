#pragma once

#include "gamecore/games/arena/bot/partner/BlastLines.h"
#include "gamecore/games/arena/bot/partner/Stride.h"

namespace gridfire::arena {

/// Tries strides on copies of the round, by the real rules, so that a partner allows for belts, gates and every
/// monster's abilities without a model of its own. The copies get other chance than the round, and the other players
/// stand still in them.
class Rehearsal {
public:
    /// Whether a monster next to the player counts as death, since it might turn.
    enum class Care : std::uint8_t { KeepsClear, Grazes };

    /// What follows from a stride and the escape after it.
    struct Result {
        bool survives = false;
        bool hurtsMonster = false;
        bool killsPartner = false;
    };

    Rehearsal(const State& state, Seat seat);

    /// `lines` are up to date, with the stride's bomb if it has one.
    Result play(const Stride& stride, const BlastLines& lines, Care care, Seed seed);

    /// Waiting and the open ways, with those that lead from fire and monsters first. Closed ways are left out.
    static int orderEscapes(const State& state, const Player& player, const BlastLines& lines,
                            std::array<std::optional<Direction>, 5>& ways);

private:
    bool take(State& state, Stride stride) const;
    bool findEscape(std::size_t depth);
    bool isNew(const State& state);

    const State& m_state;
    Seat m_seat;
    /// The state after each stride of the escape that is being tried.
    std::vector<State> m_stack;
    std::size_t m_end = 0;
    /// For each cell that m_visited reaches, one bit for each short wait since the start.
    Grid<std::uint64_t> m_times;
    DistanceField m_visited;
    const BlastLines* m_lines = nullptr;
    Care m_care = Care::KeepsClear;
    int m_horizon = 0;
    int m_stridesLeft = 0;
};

/// Steps from a cell to the edge of the nearest monster, walls aside.
int stepsToMonster(const State& state, Cell cell);

} // namespace gridfire::arena
