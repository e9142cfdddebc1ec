#include "gamecore/games/expedition/rules/beings/Threats.h"
#include "gamecore/games/expedition/rules/combat/Combat.h"
#include "gamecore/games/expedition/rules/effects/Ground.h"
#include "gamecore/games/expedition/rules/rooms/Roster.h"
#include "gamecore/games/expedition/scene/Figures.h"

namespace gridfire::expedition {
namespace {

constexpr int barSteps = 8;
constexpr int leapTicks = 16;
constexpr int smallPercent = 60;
constexpr int stoneGrey = 0x9a9aa2;

/// Numbers the marks on the floor in the order in which they are made.
class FloorMarks {
public:
    FloorMarks(Scene& scene, const State& state) : m_scene(scene), m_state(state) {}

    Entity& add(const char* look, const char* pose, Point place) {
        return m_scene.marks.emplace_back(standing(Family::Warning, ++m_count, look, pose, place));
    }

    /// Adds tiles over the floor that the area covers, from its near edge on.
    void warn(const Area& area, Side side, int since, int until) {
        const auto tilesIn = [](int reach) { return std::max(((2 * reach) + halfCell) / unitsPerCell, 1); };
        const int rows = tilesIn(area.reach.y);
        const int columns = tilesIn(area.reach.x);
        for (const Cell tile : cellsOf({columns, rows})) {
            const Point place = area.centre + along(side, ((2 * tile.x) + 1 - columns) * halfCell) +
                                Offset{0, ((2 * tile.y) + 1 - rows) * halfCell};
            if (m_state.room.at(place) != symbol::wall) {
                playOnce(add("warning", "", place), "idle", since, until);
            }
        }
    }

private:
    Scene& m_scene;
    const State& m_state;
    int m_count = 0;
};

void poseInMove(const Creature& creature, Entity& body) {
    const Move& move = creature.nextMove();
    // A designer's boss may have the look of a plain enemy, and the other way round.
    const SpeciesKind* model = speciesNamed(body.look);
    const bool hasOwnPoses = model != nullptr && model->isBoss();
    if (creature.mode == Creature::Mode::WindingUp) {
        playOnce(body, hasOwnPoses ? std::string(move.pose) + "-windup" : "windup", creature.since, creature.until);
    } else {
        playOnce(body, hasOwnPoses ? move.pose : "attack", creature.since, creature.until);
    }
}

void poseOf(const State& state, const Creature& creature, Entity& body) {
    using enum Creature::Mode;
    switch (creature.mode) {
    case WindingUp:
        if (creature.nextMove().kind == Move::Kind::Leap && state.tick >= creature.until - leapTicks) {
            body.leap = {std::exchange(body.position, creature.aim), std::max(creature.until - leapTicks, 0),
                         creature.until, Leap::Kind::Arc};
        }
        poseInMove(creature, body);
        break;
    case Attacking:
        poseInMove(creature, body);
        break;
    case Stunned:
        body.pose = "stunned";
        // A boss's pose has stars of its own.
        if (!creature.kind().isBoss()) {
            body.statuses.push_back({"stun", creature.until});
        }
        break;
    case Down:
    case Feigning:
        body.pose = "down";
        break;
    case Keg:
        body.look = "keg";
        playOnce(body, "idle", creature.since, creature.until);
        break;
    case Calm:
        body.statuses.push_back({"calm", creature.until});
        break;
    case Dying:
        playOnce(body, "death", creature.since, creature.until);
        break;
    case Roaring:
        body.statuses.push_back({nameOf(Condition::Warded), creature.until});
        break;
    case Waking:
    case Walking:
        body.pose = creature.isUnderground() || (creature.mode == Waking && creature.kind().is(Nature::Lurks))
                        ? "hidden"
                        : body.pose;
        break;
    }
}

Entity bodyOf(const State& state, const Creature& creature) {
    const SpeciesKind& kind = creature.kind();
    Entity body = facing(creature.side,
                         standing(Family::Own, creature.id, (kind.look.empty() ? kind.id : kind.look).c_str(),
                                  creature.isMoving ? "walk" : "idle", creature.position),
                         kind.isAlly() ? numberOf(creature.hero) : 0);
    poseOf(state, creature, body);
    // By this a pack's theme gives the species a picture.
    if (const std::string_view own = ownIdOf(kind); !own.empty()) {
        body.traits.push_back({"kind", std::string(own)});
    }
    if (creature.canBeHit()) {
        addStatuses(body, creature.conditions);
        std::ranges::replace(body.statuses, Status{"haste", creature.conditions[Condition::Hasted].until},
                             Status{"rallied", creature.conditions[Condition::Hasted].until});
    }
    const Styling styling{.tint = creature.conditions.has(Condition::Petrified) ? stoneGrey : kind.tint,
                          .percent = creature.isSmall ? percentOf(kind.sizePercent, smallPercent) : kind.sizePercent,
                          .isFaint = kind.is(Nature::Phantom) && creature.isOnGuard(state.tick)};
    if (styling != Styling()) {
        body.styling = styling;
    }
    return body;
}

/// A plain blow or shot is told by the wind-up alone.
bool marksFloor(const Creature& creature) {
    return creature.mode == Creature::Mode::WindingUp && !creature.isOnOurSide() &&
           (creature.kind().isBoss() ||
            (creature.nextMove().kind != Move::Kind::Strike && !creature.nextMove().shoots()));
}

void addCreature(Scene& scene, const State& state, const Creature& creature, FloorMarks& marks) {
    (creature.mode == Creature::Mode::Dying ? scene.marks : scene.entities).push_back(bodyOf(state, creature));
    const auto addMark = [&](Family family, const char* look, std::string pose) {
        scene.marks.push_back(standing(family, creature.id, look, std::move(pose), creature.position));
    };
    if (creature.isFurious()) {
        addMark(Family::Companion, "status", "rage");
    } else if (!creature.kind().isBoss() && creature.canBeHit() && creature.health < creature.maxHealth) {
        addMark(
            Family::Companion, "bar",
            std::to_string(std::max(((creature.health * barSteps) + creature.maxHealth - 1) / creature.maxHealth, 1)));
    }
    if (creature.canBeHit() && std::ranges::count(state.banes, creature.species) > 0) {
        scene.marks.push_back(standing(Family::Falling, maxSeats + creature.id, "status", "bane", creature.position));
    }
    const auto warn = [&](const Area& area) { marks.warn(area, creature.side, creature.since, creature.until); };
    if (creature.mode == Creature::Mode::Keg) {
        warn({creature.position, kegReach});
    } else if (marksFloor(creature)) {
        forEachThreat(state.room, creature, warn);
    }
}

void addGround(Scene& scene, const State& state) {
    constexpr std::array litters{"fire", "poison", "frost", "web", "holy", "snare", "bomb"};
    for (const Patch& patch : state.patches) {
        const std::string pose = litters[static_cast<std::size_t>(patch.litter)];
        scene.marks
            .emplace_back(standing(Family::Own, patch.id, "patch", patch.owner ? pose : "foe-" + pose, patch.position))
            .since = std::max(patch.since, 0);
    }
    for (const Cell cell : cellsOf(state.wave > 0 ? state.room.size() : Size())) {
        const char terrain = state.room.terrain[cell];
        if (const TrapPhase phase =
                terrain == symbol::spikes || terrain == symbol::vent ? trapPhaseAt(state, cell) : TrapPhase::Resting;
            phase != TrapPhase::Resting) {
            // These are numbered by their cells, after the numbers that the doors' signs have.
            const int number = maxRoom.width * (cell.y + 1) + cell.x;
            scene.marks.push_back(standing(Family::Sign, number, terrain == symbol::spikes ? "spikes" : "vent",
                                           phase == TrapPhase::Up ? "up" : "warn", centreOf(cell)));
        }
    }
}

} // namespace

void addCreatures(Scene& scene, const State& state) {
    addGround(scene, state);
    FloorMarks marks(scene, state);
    for (const std::vector<Creature>* creatures : {&state.allies, &state.enemies}) {
        for (const Creature& creature : *creatures) {
            addCreature(scene, state, creature, marks);
        }
    }
}

} // namespace gridfire::expedition
