#pragma once

#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {

/// What a bot does until it next thinks. Aiming comes before driving.
struct Intent {
    std::optional<Heading> course;
    std::optional<Heading> aim;
    /// It fires a missile too.
    bool launches = false;

    ActionSet keys(const Tank& tank) const;
};

struct Target {
    Heading aim{};
    /// The enemy's id, or 0 for a base, a nest or a mine.
    int enemy = 0;
    /// It is worth a missile.
    bool isTough = false;
};

/// The most pressing thing within `range` that a shot from where the tank stands would hit.
std::optional<Target> findTarget(const State& state, const Tank& tank, int range);

/// What may hit a tank soon, if all keeps its course.
class Dangers {
public:
    Dangers(const State& state, const Tank& tank, int ticksAhead, int ticksToThink);

    /// 0 if the intent is safe. The enemy with the id `doomed` is being shot at, and counts only for a moment.
    int riskOf(const Intent& intent, int doomed) const;

private:
    struct Threat {
        int id = 0;
        Point position;
        Offset velocity;
        int reach = 0;
    };

    void consider(const Threat& threat);

    const State& m_state;
    const Tank& m_tank;
    int m_ticksAhead;
    int m_ticksToThink;
    std::array<Threat, 24> m_threats;
    std::size_t m_count = 0;
};

} // namespace gridfire::tanks
