#include "tests/portability/ScriptedPlayers.h"

#include "gamecore/model/parts/Turns.h"

namespace gridfire::test {
namespace {

constexpr int ticksToLookAround = 90;

/// The move of a turn-based game, if the scene offers any. The order in which it lists them does not matter.
std::optional<Inputs> pickChoice(const Scene& scene, Random& random) {
    std::map<std::string, Inputs> moves;
    for (const Choice& choice : turnsOf(scene).choices) {
        moves[choice.text][choice.seat].choice = choice.id;
    }
    if (moves.empty()) {
        return std::nullopt;
    }
    return std::next(moves.begin(), random.below(static_cast<int>(moves.size())))->second;
}

ActionSet keysTowards(Point from, Point to) {
    constexpr int slack = 20;
    ActionSet keys;
    for (const Direction direction : allDirections) {
        if (((to.x - from.x) * deltaX(direction)) + ((to.y - from.y) * deltaY(direction)) > slack) {
            keys.insert(actionFor(direction));
        }
    }
    return keys;
}

} // namespace

Inputs ScriptedPlayers::decide(const Scene& scene) {
    if (const std::optional<Inputs> move = pickChoice(scene, m_random)) {
        return *move;
    }
    watchForNewRoom(scene.seats.front());
    for (const SeatState& seat : scene.seats) {
        Plan& plan = m_plans[seat.seat];
        if (--plan.ticksLeft < 0) {
            plan = makePlan(scene, seat);
        }
        ActionSet held = plan.keys;
        if (const auto target = std::ranges::find(scene.entities, plan.target, &Entity::id);
            target != scene.entities.end()) {
            held = held | keysTowards(seat.position, target->position);
        }
        m_inputs[seat.seat] = Input::holding(held, m_inputs[seat.seat].held);
        if (m_random.chance(1, 20)) {
            m_inputs[seat.seat].pressed.insert(Action::Use);
            m_inputs[seat.seat].pressed.insert(scene.tick % 2 == 0 ? Action::Pocket : Action::Ability);
        }
    }
    return m_inputs;
}

ScriptedPlayers::Plan ScriptedPlayers::makePlan(const Scene& scene, const SeatState& seat) {
    Plan plan{.ticksLeft = m_random.between(4, 50)};
    for (const auto& [action, percent] :
         {std::pair{Action::Primary, m_firePercent}, {Action::Secondary, 15}, {Action::Swap, 5}}) {
        if (m_random.chance(percent, 100)) {
            plan.keys.insert(action);
        }
    }
    if (const Entity* exit = &seat == &scene.seats.front() ? chooseExit(scene) : nullptr;
        exit != nullptr && m_random.chance(9, 10)) {
        plan.target = exit->id;
        return plan;
    }

    // They are sorted, so that the order in which the scene lists them does not matter.
    std::map<std::tuple<int, int, std::string>, EntityId> targets;
    for (const Entity& entity : scene.entities) {
        if (entity.team != seat.team && entity.look != "door") {
            targets.emplace(std::tuple(entity.position.x, entity.position.y, entity.look), entity.id);
        }
    }
    if (!targets.empty() && m_random.chance(2, 3)) {
        plan.target = std::next(targets.begin(), m_random.below(static_cast<int>(targets.size())))->second;
    } else {
        plan.keys.insert(actionFor(allDirections[m_random.below(4)]));
        plan.keys.insert(actionFor(allDirections[m_random.below(4)]));
    }
    return plan;
}

/// The stairs, or else the next open door clockwise from the entrance, which in time leads through a whole floor.
const Entity* ScriptedPlayers::chooseExit(const Scene& scene) {
    if (m_ticksInRoom < ticksToLookAround) {
        return nullptr;
    }
    if (const auto stairs = std::ranges::find(scene.entities, "stairs", &Entity::look);
        stairs != scene.entities.end()) {
        return &*stairs;
    }
    m_exit = m_entrance;
    for (std::size_t turn = 0; turn < allDirections.size(); ++turn) {
        m_exit = clockwise(m_exit);
        for (const Entity& entity : scene.entities) {
            if (entity.look == "door" && entity.pose == "open" && entity.facing == m_exit) {
                return &entity;
            }
        }
    }
    return nullptr;
}

/// A leader who is suddenly somewhere else has gone through the exit.
void ScriptedPlayers::watchForNewRoom(const SeatState& leader) {
    ++m_ticksInRoom;
    if (manhattanDistance(std::exchange(m_leaderPosition, leader.position).cell(), leader.position.cell()) > 2) {
        m_ticksInRoom = 0;
        m_entrance = opposite(m_exit);
    }
}

} // namespace gridfire::test
