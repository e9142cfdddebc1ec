#pragma once

#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Walking.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {

using arena::Fate;
using arena::Item;
using enum Direction;
using Cells = std::vector<Cell>;
using Rows = std::vector<std::string>;

/// A round of Arena with a seat on every start, for tests that read as the rules do. See arenaLevel() for the picture.
class Board {
public:
    Board(std::initializer_list<std::string> rows) : Board(arenaLevel(rows)) {}
    explicit Board(const Level& level, Seed seed = 1, Switches switchedOff = {})
        : m_round(arena::dealRound({level, firstSeats(arenaGame().seatsOn(level)), seed, std::move(switchedOff)})) {}
    Board(const Level& level, SeatSet seats, Seed seed) : m_round(arena::dealRound({level, seats, seed})) {}
    explicit Board(const RoundSetup& setup) : m_round(arena::dealRound(setup)) {}

    const arena::State& state() const { return m_round.state(); }
    Scene scene() const { return m_round.scene({}); }
    Outcome outcome() const { return m_round.outcome(); }
    const arena::Player& player(Seat seat = seat1) const { return *state().playerAt(seat); }
    const arena::Monster& monster() const { return state().monsters.at(0); }
    Rows rows() const { return rowsOf(scene().terrain); }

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

    Board& run(int ticks) {
        for (; ticks > 0; --ticks) {
            m_round.step(m_inputs);
            for (const Seat seat : firstSeats(maxSeats)) {
                m_inputs[seat].pressed = {};
            }
        }
        return *this;
    }
    Board& runUntil(int tick) { return run(tick - state().tick); }

    /// From the next step on.
    Board& hold(std::initializer_list<Direction> directions, Seat seat = seat1) {
        ActionSet held;
        for (const Direction direction : directions) {
            held.insert(actionFor(direction));
        }
        m_inputs[seat] = Input::holding(held, m_inputs[seat].held);
        return *this;
    }

    /// In the next step.
    Board& tap(Action action, Seat seat = seat1) {
        m_inputs[seat].pressed.insert(action);
        return *this;
    }

    /// From the next step on.
    Board& quit(Seat seat = seat1) {
        m_inputs[seat].quits = true;
        return *this;
    }

    /// Takes one tick.
    Board& bomb(Seat seat = seat1) { return tap(Action::Primary, seat).run(1); }

    /// Holds a key for as long as this many cells take.
    Board& walk(Direction direction, int cells, Seat seat = seat1) {
        return hold({direction}, seat)
            .run(cells * unitsPerCell / player(seat).unitsPerTick(state().tick))
            .hold({}, seat);
    }

    Board& lay(Item item, Cell cell) {
        arena::State changed = state();
        changed.tiles[cell].item = item;
        changed.hasTwists = changed.hasTwists || item > Item::YellowKey;
        m_round = arena::Round(std::move(changed));
        return *this;
    }

    /// Takes one tick.
    Board& give(Item item, Seat seat = seat1) { return lay(item, player(seat).cell()).run(1); }

private:
    arena::Round m_round;
    Inputs m_inputs;
};

inline Level withOptions(Level level, const Properties& options) {
    for (const auto& [key, value] : options) {
        level.options[key] = value;
    }
    return level;
}

/// Leaves out the pickups that stun, move or harm players in ways of their own. PartyInvariantsTest plays with those.
inline Level withClassicItems(Level level) {
    std::erase_if(level.objects, [](const LevelObject& object) {
        return arena::keywordIn<Item>(object.properties, "item") > Item::Dropper;
    });
    return level;
}

inline std::vector<std::string> problemsOf(const Level& level) {
    std::vector<std::string> lines;
    for (const Problem& problem : arenaGame().validate(level)) {
        lines.push_back((problem.severity == Severity::Error ? "error: " : "warning: ") + textOf(problem.message));
    }
    return lines;
}

/// In how many of the rounds with seeds 1 to `rounds` this holds.
inline int countOver(int rounds, const Level& level, const std::function<bool(Board&)>& holds) {
    int count = 0;
    for (int seed = 1; seed <= rounds; ++seed) {
        Board board(level, seed);
        count += holds(board) ? 1 : 0;
    }
    return count;
}

inline auto isBetween(int min, int max) {
    return testing::AllOf(testing::Ge(min), testing::Le(max));
}

} // namespace gridfire::test
