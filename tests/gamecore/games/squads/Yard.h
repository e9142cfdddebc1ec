#pragma once

#include "gamecore/games/squads/rules/Round.h"
#include "tests/support/SquadsLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {

using enum Direction;
using squads::fuseTicks;
using squads::stepTicks;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Cells = std::vector<Cell>;
using Rows = std::vector<std::string>;

/// Figures in the order capacity, shields, skill, carried.
using Stats = std::array<int, 4>;

/// A round of Squads with a seat on every start, for tests that read as the rules do. See squadsLevel() for the
/// picture; from a picture, each spawn point makes its item in the first step, and no second one.
class Yard {
public:
    Yard(std::initializer_list<std::string> rows) : Yard(once(rows)) {}
    explicit Yard(const Level& level, Seed seed = 1) : Yard(deal(level, seed)) {}
    explicit Yard(squads::State state) : m_round(std::move(state)) {}

    static squads::State deal(const Level& level, Seed seed = 1) {
        return squads::State({level, firstSeats(squadsGame().seatsOn(level)), seed});
    }

    static squads::State once(const Rows& rows, Seed seed = 1) {
        squads::State state = deal(squadsLevel(rows), seed);
        for (squads::SpawnPoint& spawn : state.spawns) {
            spawn.table.seconds = {squads::maxDelaySeconds, squads::maxDelaySeconds};
        }
        return state;
    }

    const squads::State& state() const { return m_round.state(); }
    Scene scene(Viewer viewer = {}) const { return m_round.scene(viewer); }
    Outcome outcome() const { return m_round.outcome(); }
    SeatState seat(Seat which = seat1) const { return scene().seats.at(indexOf(which)); }
    Cell at(Seat which = seat1) const { return seat(which).cell(); }
    int shields(Seat which = seat1) const { return stats(which)[1]; }

    Stats stats(Seat which = seat1) const {
        Stats values{};
        std::ranges::transform(seat(which).stats, values.begin(), &Stat::value);
        return values;
    }

    /// Sorted.
    Cells cellsWith(const std::string& look) const {
        Cells cells;
        for (const Entity& entity : scene().entities) {
            if (entity.look == look) {
                cells.push_back(entity.position.cell());
            }
        }
        std::ranges::sort(cells);
        return cells;
    }

    /// The terrain, with a star for each flame.
    Rows flames() const {
        Grid<char> picture = scene().terrain;
        std::ranges::for_each(cellsWith("flame"), [&](Cell cell) { picture[cell] = '*'; });
        return rowsOf(picture);
    }

    Yard& run(int ticks) {
        for (; ticks > 0; --ticks) {
            m_round.step(std::exchange(m_inputs, {}));
        }
        return *this;
    }
    Yard& runUntil(int tick) { return run(tick - state().tick); }

    // Each of these is for the next step only.
    Yard& give(Input input, Seat which = seat1) {
        m_inputs[which] = input;
        return *this;
    }
    /// As a script does.
    Yard& press(Action action, Seat which = seat1) {
        m_inputs[which].held.insert(action);
        m_inputs[which].pressed.insert(action);
        return *this;
    }
    Yard& go(Direction way, Seat which = seat1) { return press(actionFor(way), which); }
    Yard& stop(Seat which = seat1) { return press(squads::stopAction, which); }
    Yard& bomb(Seat which = seat1) { return press(squads::bombAction, which); }
    Yard& quit(Seat which) { return give({.quits = true}, which); }

    /// So many steps or touches, and then a rest.
    Yard& walk(Direction way, int steps = 1, Seat which = seat1) {
        for (; steps > 0; --steps) {
            go(way, which).stop(which).run(stepTicks);
        }
        return *this;
    }

private:
    squads::Round m_round;
    Inputs m_inputs;
};

} // namespace gridfire::test
