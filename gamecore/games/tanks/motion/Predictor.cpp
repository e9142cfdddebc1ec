#include "gamecore/games/tanks/motion/Predictor.h"

#include "gamecore/games/tanks/rules/Round.h"
#include "gamecore/model/foresight/MotionFields.h"
#include "gamecore/model/foresight/ScenePredictor.h"

namespace gridfire::tanks {
namespace {

/// One player's motion: the tank without what the scene shows, and without its fuel, which changes all the time.
struct Notes {
    static Notes of(const State& state, Seat seat) { return {state.tankOf(seat)}; }

    void fields(Archive& archive) {
        headingField(archive, "steering", tank.steering);
        headingField(archive, "swingsTo", tank.swingsTo);
        tickField(archive, "turnsAt", tank.turnsAt);
        archive.field("owesShot", tank.owesShot);
        tickField(archive, "firedAt", tank.firedAt);
        archive.field("start", tank.start, {maxLevelSide, maxLevelSide});
    }

    Tank tank;
};

Heading headingShownBy(const Entity& entity) {
    return turned(headingOf(entity.facing.value_or(Direction::North)), entity.veers ? 1 : 0);
}

Tank tankShownAs(const Scene& scene, const CastMember& member, Tank tank) {
    tank.seat = member.seat;
    tank.position = member.shown.position;
    tank.start = scene.terrain.contains(tank.start) ? tank.start : tank.position.cell();
    const Entity* hull = findEntity(scene.entities, member.shown.character);
    tank.lives = hull != nullptr ? statWithin(member.shown.stats, word::lives, 0, startingLives) : 0;
    if (hull == nullptr) {
        return tank;
    }
    const Entity* turret = findEntity(scene.marks, idsOfTank(tank.seat).back());
    tank.hull = headingShownBy(*hull);
    tank.turret = turret != nullptr ? headingShownBy(*turret) : tank.hull;
    tank.safeUntil = statusEnd(*hull, "safe");
    if (hull->pose == "death") {
        tank.fate = Fate::Shot;
        tank.wreckedAt = boundedTick(hull->since);
    }
    return tank;
}

/// A plate is taken to be as strong as its look allows, so that no shell is shown to fly through one that holds.
void readPlates(Maze& maze, const Scene& scene) {
    for (const Entity& mark : onTerrain(scene, scene.marks)) {
        if (mark.look != "armour") {
            continue;
        }
        const int number = numberIn(mark.id);
        const auto base = std::ranges::find(maze.bases, number / headingCount, &Base::id);
        const Heading side = allHeadings[number % headingCount];
        if (base != maze.bases.end() && neighbour(base->cell, side) == mark.position.cell()) {
            const int grade = mark.pose.empty() ? 1 : std::clamp(mark.pose.front() - '0', 1, armourGrades);
            base->plate(side) = grade * fullArmour / armourGrades;
        }
    }
}

/// Enemies stand still in the state, where all that they do is stop a shell.
class TanksPredictor final : public ScenePredictor {
public:
    TanksPredictor() : ScenePredictor(maxSeats), m_state({.level = Level()}) {}

private:
    void readMotion(Archive& archive, Seat start) override { m_notes[start].fields(archive); }
    int placeOf(const Scene& scene) const override { return findStat(scene.stats, word::maze).value_or(1); }

    void rebuild(const Scene& newest) override {
        m_state.tick = newest.tick;
        m_state.maze = Maze(Level());
        m_state.maze.terrain = newest.terrain;
        m_state.maze.blocks = Grid<Block>(newest.terrain.size());
        m_state.tanks.clear();
        m_state.enemies.clear();
        m_state.shells.clear();
        for (const CastMember& member : ownCast()) {
            m_state.tanks.push_back(tankShownAs(newest, member, m_notes[member.seat].tank));
        }
        for (const Entity& entity : onTerrain(newest, newest.entities)) {
            readThing(entity);
        }
        readPlates(m_state.maze, newest);
        m_state.maze.placeBlocks();
    }

    void readThing(const Entity& entity) {
        const Fixture fixture{numberIn(entity.id), entity.position.cell()};
        if (entity.look == word::base) {
            m_state.maze.bases.push_back({fixture.id, fixture.cell});
        } else if (entity.look == word::fuel) {
            m_state.maze.cans.push_back(fixture);
        } else if (entity.look == word::mine) {
            m_state.maze.mines.push_back(fixture);
        } else if (speciesNamed(entity.look)) {
            m_state.enemies.push_back({.position = entity.position});
        } else if (const std::optional<Seat> owner = ownerOfShell(entity)) {
            m_state.shells.push_back({fixture.id, entity.position, shellPace.along(headingShownBy(entity)), owner,
                                      boundedTick(entity.since)});
        }
    }

    /// Returns nothing unless it is a shell of an own tank.
    std::optional<Seat> ownerOfShell(const Entity& entity) const {
        const CastMember* owner = entity.look == "shell" ? memberInColours(entity.team) : nullptr;
        return owner != nullptr && owner->isOwn ? std::optional(owner->seat) : std::nullopt;
    }

    void playTickAhead(const Inputs& byStart) override {
        ++m_state.tick;
        m_state.happenings.clear();
        for (Tank& tank : m_state.tanks) {
            play(m_state, tank, byStart[tank.seat]);
        }
        flyShells(m_state);
        for (const Happening& happening : m_state.happenings) {
            using enum Happening::Kind;
            if (EnumSet{WallSpark, ArmourSpark, Refuel}.contains(happening.kind)) {
                foretell(eventOf(happening));
            }
        }
    }

    Character characterOf(Seat start) const override {
        const Tank& tank = m_state.tankOf(start);
        return {tank.position, tank.isInPlay()};
    }

    std::vector<EntityId> idsOfCharacter(Seat start) const override { return idsOfTank(start); }

    std::vector<Foreseen> foresee(Scene& shown) const override {
        std::erase_if(shown.entities,
                      [&](const Entity& entity) { return entity.look == word::fuel || ownerOfShell(entity); });
        Scene ahead = sceneOf(m_state, {});
        std::vector<Foreseen> things;
        for (Entity& entity : ahead.entities) {
            if (entity.look == "shell") {
                const Birth birth{seatNumbered(entity.team), entity.since};
                things.push_back({.entity = std::move(entity), .birth = birth});
            } else if (entity.look == "player" || entity.look == word::fuel) {
                things.push_back({std::move(entity)});
            }
        }
        for (Entity& mark : ahead.marks) {
            if (mark.look == "turret") {
                things.push_back({std::move(mark), true});
            }
        }
        return things;
    }

    PerSeat<Notes> m_notes;
    State m_state;
};

} // namespace

part::Prediction prediction() {
    return predictionBy<Round, Notes, TanksPredictor>();
}

} // namespace gridfire::tanks
