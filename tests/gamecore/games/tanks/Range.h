#pragma once

#include "gamecore/games/tanks/rules/Round.h"
#include "gamecore/model/Directions.h"
#include "tests/support/Support.h"
#include "tests/support/TanksLevels.h"

#include <gmock/gmock.h>

namespace gridfire::test {

using enum Action;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Cells = std::vector<Cell>;
using Rows = std::vector<std::string>;

inline constexpr Action fire = tanks::fireAction;
inline constexpr Action alt = tanks::holdAimAction;

constexpr int seconds(int count) {
    return count * ticksPerSecond;
}

/// A round of Tanks with a seat on every start, for tests that read as the rules do. See tanksLevel() for the picture.
/// One without a base gets one in a sealed cell below it, so that the round goes on.
class Range {
public:
    explicit Range(Rows rows, Properties options = {}) : Range(withBase(std::move(rows), std::move(options))) {}
    Range(std::initializer_list<std::string> rows) : Range(Rows(rows)) {}
    explicit Range(const Level& level, Seed seed = 1)
        : m_round({level, firstSeats(tanksGame().seatsOn(level)), seed}) {}
    explicit Range(const RoundSetup& setup) : m_round(setup) {}

    static Level withBase(Rows rows, Properties options = {}) {
        if (std::ranges::none_of(rows, [](const std::string& row) { return row.contains('B'); })) {
            rows.resize(rows.size() + 2, std::string(rows.front().size(), '#'));
            rows.back().front() = 'B';
        }
        return tanksLevel(rows, std::move(options));
    }

    /// Its bases make nothing for a minute, unless they are shot at.
    Range& calm() {
        for (tanks::Base& base : state().maze.bases) {
            base.hatchesAt = state().tick + seconds(60);
        }
        return *this;
    }

    tanks::Round& round() { return m_round; }
    tanks::State& state() { return m_round.state(); }
    tanks::Tank& tank(Seat which = seat1) { return state().tankOf(which); }
    Scene scene() const { return m_round.scene({}); }
    Outcome outcome() const { return m_round.outcome(); }
    SeatState seat(Seat which = seat1) const { return scene().seats.at(indexOf(which)); }
    Cell at(Seat which = seat1) const { return seat(which).cell(); }
    int lives(Seat which = seat1) const { return seat(which).stats.at(0).value; }
    int fuel(Seat which = seat1) const { return seat(which).stats.at(1).value; }
    int score(Seat which = seat1) const { return seat(which).stats.at(2).value; }

    int stat(const std::string& id) const {
        const SeatState first = seat();
        return std::ranges::find(first.stats, id, &Stat::id)->value;
    }

    /// Entities and marks.
    std::vector<Entity> all(const std::string& look) const {
        Scene now = scene();
        now.entities.insert(now.entities.end(), now.marks.begin(), now.marks.end());
        std::erase_if(now.entities, [&](const Entity& entity) { return entity.look != look; });
        return now.entities;
    }
    int count(const std::string& look) const { return static_cast<int>(all(look).size()); }

    /// How often this event has come so far.
    int events(const std::string& lookAndPose) { return m_events[lookAndPose]; }

    /// From now on, as a script does.
    Range& hold(ActionSet keys, Seat which = seat1) {
        m_inputs[which] = Input::holding(keys, m_inputs[which].held);
        return *this;
    }
    /// For the next step only.
    Range& give(Input input, Seat which = seat1) {
        m_inputs[which] = input;
        return *this;
    }
    Range& shoot(Seat which = seat1) { return give({.pressed = {fire}}, which).run(tanks::reloadTicks); }

    Range& run(int ticks) {
        for (; ticks > 0; --ticks) {
            m_round.step(m_inputs);
            for (const Seat each : firstSeats(tanks::maxSeats)) {
                m_inputs[each] = {m_inputs[each].held};
            }
            for (const Event& event : state().happenings.empty() ? std::vector<Event>() : scene().events) {
                ++m_events[event.look + '/' + event.pose];
            }
        }
        return *this;
    }

    /// Gives the ticks that it took. It is a failure if that is not within `maxTicks`.
    int runUntil(const std::function<bool()>& isSo, int maxTicks = seconds(30)) {
        int ticks = 0;
        for (; ticks < maxTicks && !isSo(); ++ticks) {
            run(1);
        }
        EXPECT_TRUE(isSo()) << "after " << ticks << " ticks";
        return ticks;
    }

    /// Gives what did it.
    tanks::Fate runUntilWrecked(Seat which = seat1) {
        runUntil([&] { return !tank(which).isInPlay(); });
        return tank(which).fate;
    }

private:
    tanks::Round m_round;
    Inputs m_inputs;
    std::map<std::string, int> m_events;
};

/// A walled room with these things in it.
inline Rows hall(Size size, const std::map<Cell, char>& things) {
    Rows rows(size.height, std::string(size.width, '.'));
    for (const Cell cell : cellsOf(size)) {
        rows[cell.y][cell.x] = things.contains(cell) ? things.at(cell) : (size.hasOnEdge(cell) ? '#' : '.');
    }
    return rows;
}

} // namespace gridfire::test
