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

/// A plate is taken to be as weak as its look allows, since a shell that is wrongly stopped would vanish and come back.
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
            base->plate(side) = 1 + ((grade - 1) * fullArmour / armourGrades);
        }
    }
}

/// Enemies keep their course in the state, where all that they do is stop a shell. The shells of other computers' tanks
/// fly there too, since they may get to a target first.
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
        for (const CastMember& member : cast()) {
            m_state.tanks.push_back(member.isOwn ? tankShownAs(newest, member, m_notes[member.seat].tank)
                                                 : Tank{.seat = member.seat, .lives = 0});
        }
        for (const Entity& entity : onTerrain(newest, newest.entities)) {
            readThing(entity);
        }
        readPlates(m_state.maze, newest);
        m_state.maze.placeBlocks();
        findCourses();
    }

    /// A scene does not show how fast an enemy goes, but two do.
    void findCourses() {
        const int ticksPassed = m_state.tick - m_seenAt;
        std::ranges::sort(m_state.enemies, {}, &Enemy::id);
        for (Enemy& enemy : m_state.enemies) {
            const auto seen = std::ranges::lower_bound(m_seen, enemy.id, {}, &Enemy::id);
            if (seen != m_seen.end() && seen->id == enemy.id) {
                const Offset way = enemy.position - seen->position;
                enemy.velocity = ticksPassed > 0 ? Offset{way.x / ticksPassed, way.y / ticksPassed} : seen->velocity;
            }
        }
        m_seen = m_state.enemies;
        m_seenAt = m_state.tick;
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
            m_state.enemies.push_back({.id = fixture.id, .position = entity.position});
        } else if (const CastMember* owner = ownerOfShell(entity)) {
            m_state.shells.push_back({fixture.id, entity.position, shellPace.along(headingShownBy(entity)), owner->seat,
                                      boundedTick(entity.since)});
        }
    }

    /// Returns null unless it is a player's shell.
    const CastMember* ownerOfShell(const Entity& entity) const {
        return entity.look == "shell" ? memberInColours(entity.team) : nullptr;
    }

    bool isOwnSeat(Seat seat) const { return std::ranges::count(ownCast(), seat, &CastMember::seat) > 0; }

    std::vector<Point> placesOfOwnShells() const {
        std::vector<Point> places;
        for (const Shell& shell : m_state.shells) {
            if (shell.owner && isOwnSeat(*shell.owner)) {
                places.push_back(shell.position);
            }
        }
        return places;
    }

    void playTickAhead(const Inputs& byStart) override {
        ++m_state.tick;
        m_state.happenings.clear();
        for (Tank& tank : m_state.tanks) {
            play(m_state, tank, byStart[tank.seat]);
        }
        const std::vector<Point> ownShells = placesOfOwnShells();
        flyShells(m_state);
        for (Enemy& enemy : m_state.enemies) {
            if (const Point next = enemy.position + enemy.velocity; m_state.maze.at(next) != Block::Wall) {
                enemy.position = next;
            }
        }
        for (const Happening& happening : m_state.happenings) {
            using enum Happening::Kind;
            const auto isNear = [&](Point shell) { return (shell - happening.position).reach() <= shellPace.straight; };
            if (happening.kind == Refuel ||
                (EnumSet{WallSpark, ArmourSpark}.contains(happening.kind) && std::ranges::any_of(ownShells, isNear))) {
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
        std::erase_if(shown.entities, [&](const Entity& entity) {
            const CastMember* owner = ownerOfShell(entity);
            return entity.look == word::fuel || (owner != nullptr && owner->isOwn);
        });
        Scene ahead = sceneOf(m_state, {});
        std::vector<Foreseen> things;
        for (Entity& entity : ahead.entities) {
            if (entity.look == "shell" && isOwnSeat(seatNumbered(entity.team))) {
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
    /// The enemies of the last scene, sorted by their ids.
    std::vector<Enemy> m_seen;
    int m_seenAt = 0;
};

} // namespace

part::Prediction prediction() {
    return predictionBy<Round, Notes, TanksPredictor>();
}

} // namespace gridfire::tanks
