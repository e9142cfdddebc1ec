#pragma once

#include "gamecore/games/arena/bot/Forecast.h"

namespace gridfire::arena {

inline constexpr int slideTicksPerCell = unitsPerCell / slideUnitsPerTick;
/// The blast of a longer fuse would not fit in a forecast.
inline constexpr int longestSeenFuseTicks = 180;

/// A bomb that may be about to move.
struct Launch {
    Spot from;
    /// It is empty for a bomb that lies still, which the floor may yet move.
    std::optional<Direction> heading;
    int explodesIn = 0;
    /// Whether players and monsters are taken to stay where they are, and so to be in its way.
    bool meetsPlayers = false;
    bool isBouncy = false;
};

/// Where a bomb is bound.
struct Course {
    Spot end;
    int arrivesIn = 0;
    /// A pit or a mortar takes it away from there before it explodes.
    bool isTakenAway = false;
    /// It hits something there, and explodes at once.
    bool explodesOnArrival = false;
};

/// The same bomb, once it has run its course.
inline Charge atEndOf(const Course& course, Charge charge) {
    charge.spot = course.end;
    charge.arrivesIn += course.arrivesIn;
    charge.explodesIn = course.explodesOnArrival ? charge.arrivesIn : charge.explodesIn;
    return charge;
}

/// Follows a bomb cell by cell over arrows and belts, along its slide, and through what it does on a hit. A bounce that
/// chance decides ends the course, since nobody can know more until it has happened.
class CourseTracer {
public:
    CourseTracer(const State& state, const Launch& launch)
        : m_state(state), m_launch(launch), m_heading(launch.heading), m_course{launch.from} {}

    const Course& course() const { return m_course; }
    /// Moves the bomb on by a cell. Returns false if the course has ended.
    bool advance() { return (m_heading || m_state.tiles[m_course.end].surface != Surface::Plain) && moveOn(); }

private:
    bool moveOn();
    bool slideOn(Direction way);
    bool isInWay(Spot spot) const;

    const State& m_state;
    Launch m_launch;
    std::optional<Direction> m_heading;
    Course m_course;
};

inline Course followBomb(const State& state, const Launch& launch) {
    CourseTracer tracer(state, launch);
    while (tracer.advance()) {
    }
    return tracer.course();
}

} // namespace gridfire::arena
