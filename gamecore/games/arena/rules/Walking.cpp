#include "gamecore/games/arena/rules/Walking.h"

namespace gridfire::arena {
namespace {

constexpr ActionSet directionKeys{Action::Up, Action::Down, Action::Left, Action::Right};

DirectionSet directionsOf(ActionSet actions) {
    static constexpr auto table = [] {
        std::array<DirectionSet, directionKeys.bits() + 1> sets;
        for (std::uint32_t keys = 0; keys < sets.size(); ++keys) {
            for (const Direction direction : allDirections) {
                if (ActionSet::fromBits(keys).contains(actionFor(direction))) {
                    sets[keys].insert(direction);
                }
            }
        }
        return sets;
    }();
    return table[(actions & directionKeys).bits()];
}

[[gnu::noinline]] void noteKeys(Player& player, const Input& input) {
    // A tap shorter than a tick counts as held for that tick.
    const DirectionSet pressed = directionsOf(input.pressed);
    const DirectionSet held = directionsOf(input.held) | pressed;
    for (const Direction direction : held.without(player.held) | pressed) {
        Direction displaced = direction;
        for (Direction& place : player.byRecency) {
            std::swap(place, displaced);
            if (displaced == direction) {
                break;
            }
        }
    }
    player.held = held;

    Steering& steering = player.steering = {.keys = input.held | input.pressed};
    for (DirectionSet left = held; const Direction direction : player.byRecency) {
        if (left.empty()) {
            break;
        }
        if (left.contains(direction)) {
            steering.ways[steering.wayCount++] = direction;
            // Falling back on the opposite key would make the player shiver in front of a wall.
            left = left.without({direction, opposite(steering.ways[0])});
        }
    }
}

bool canEnter(const State& state, const Player& player, Spot spot) {
    const Tile& tile = state.tiles[spot];
    return tile.isFree() || (state.tick < player.ghostUntil && tile.ground < Ground::Rim);
}

/// The moves of one player in one direction. That is a template parameter because most of a tick is spent here, and it
/// folds all the choices of axis and sign away.
template <Direction Way>
class Gait {
public:
    Gait(State& state, Player& player) : m_state(state), m_player(player) {}

    /// Goes on if the next cell is open. Exactly half-way between two lanes either will do, if `mayChangeLane`.
    bool tryToGo(bool mayChangeLane) {
        const Stride ahead = m_state.tiles.stride(Way);
        if (canEnter(m_state, m_player, m_player.spot + ahead)) {
            goAlong(offCentre(side));
            return true;
        }
        if (!mayChangeLane || offCentre(side) != halfCell) {
            return false;
        }
        const Spot beside = m_player.spot + m_state.tiles.stride(side);
        if (!canEnter(m_state, m_player, beside) || m_state.tiles[beside].surface == Surface::Pit ||
            !canEnter(m_state, m_player, beside + ahead)) {
            return false;
        }
        goAlong(-halfCell);
        return true;
    }

    /// With the next cell blocked, goes as far as the centre of this one, and kicks a bomb that is in the way.
    void push() {
        m_player.facing = Way;
        const int toCentre = -offCentre(Way);
        if (toCentre > 0) {
            shift(Way, std::min(toCentre, units()));
            m_player.walking = true;
        }
        if (m_player.canKick && toCentre <= units()) {
            if (Bomb* bomb = m_state.bombOn(m_player.cell().next(Way))) {
                bomb->kicks.insert(Way);
            }
        }
    }

private:
    /// Where the other lane is for one who stands on the line between two.
    static constexpr Direction side = deltaX(Way) == 0 ? Direction::West : Direction::North;

    int units() const { return m_player.unitsPerTick(m_state.tick); }

    int offCentre(Direction direction) const {
        return (m_player.eastward * deltaX(direction)) + (m_player.southward * deltaY(direction));
    }

    void shift(Direction direction, int units) {
        m_player.position = m_player.position.moved(direction, units);
        int& offset = deltaX(direction) == 0 ? m_player.southward : m_player.eastward;
        offset += (deltaX(direction) + deltaY(direction)) * units;
        if (offset < -halfCell || offset >= halfCell) {
            m_state.place(m_player, m_player.position);
        }
    }

    /// Slides into the lane, and spends what is left of the tick going along it.
    void goAlong(int offLane) {
        int ahead = units();
        if (offLane != 0) {
            const int slide = std::clamp(-offLane, -ahead, ahead);
            shift(side, slide);
            ahead -= std::abs(slide);
        }
        shift(Way, ahead);
        m_player.facing = Way;
        m_player.walking = true;
    }

    State& m_state;
    Player& m_player;
};

template <typename Move>
auto towards(Direction direction, State& state, Player& player, Move move) {
    switch (direction) {
    case Direction::North:
        return move(Gait<Direction::North>(state, player));
    case Direction::East:
        return move(Gait<Direction::East>(state, player));
    case Direction::South:
        return move(Gait<Direction::South>(state, player));
    case Direction::West:
        break;
    }
    return move(Gait<Direction::West>(state, player));
}

/// Ice lets go in the middle of a cell whose next is blocked.
void carry(State& state, Player& player) {
    towards(player.facing, state, player, [](auto gait) {
        if (!gait.tryToGo(false)) {
            gait.push();
        }
    });
}

/// Tries the older keys, for one whose newest is blocked.
bool fallBack(State& state, Player& player) {
    for (int older = 1; std::cmp_less(older, player.steering.wayCount); ++older) {
        // An older key may not pull the player back out of the cell that the newer has just entered.
        if (towards(player.steering.ways[older], state, player, [](auto gait) { return gait.tryToGo(false); })) {
            return true;
        }
    }
    return false;
}

void walk(State& state, Player& player) {
    towards(player.steering.ways[0], state, player, [&](auto gait) {
        if (!gait.tryToGo(true) && !fallBack(state, player)) {
            gait.push();
        }
    });
}

} // namespace

bool isCarriedOn(const State& state, const Player& player) {
    return isOnIceAndMoving(state, player) && canEnter(state, player, player.spot + state.tiles.stride(player.facing));
}

[[gnu::flatten]] void walkPlayers(State& state, const Inputs& inputs) {
    for (Player& player : state.players) {
        if (!player.isAlive()) {
            continue;
        }
        player.cameFrom = player.cell();
        if (const Input& input = inputs[player.seat]; input.held != player.steering.keys || !input.pressed.empty()) {
            noteKeys(player, input);
        }
        const bool slides = isSliding(state, player);
        player.walking = false;
        if (slides) {
            carry(state, player);
        }
        if (!player.walking && player.steering.wayCount > 0) {
            walk(state, player);
        }
    }
}

} // namespace gridfire::arena
