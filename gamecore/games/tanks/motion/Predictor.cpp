#include "gamecore/games/tanks/motion/Predictor.h"

#include "gamecore/devices/DeviceMotion.h"
#include "gamecore/games/tanks/rules/Round.h"
#include "gamecore/model/foresight/MotionFields.h"
#include "gamecore/model/foresight/ScenePredictor.h"

namespace gridfire::tanks {
namespace {

/// One player's motion: the tank without what the scene shows, and without its fuel, which changes all the time.
struct Notes {
    static constexpr int maxBursts = 8;

    static Notes of(const State& state, Seat seat) {
        Notes notes{state.tankOf(seat), devices::settingsOf(state.maze.devices, state.tick, [](Cell) { return true; })};
        std::ranges::copy(state.maze.bursts | std::views::take(maxBursts), std::back_inserter(notes.bursts));
        notes.isRelaunching = state.tick < notes.tank.launchedAt + relaunchTicks;
        return notes;
    }

    void fields(Archive& archive) {
        headingField(archive, "steering", tank.steering);
        headingField(archive, "swingsTo", tank.swingsTo);
        tickField(archive, "turnsAt", tank.turnsAt);
        bool hasWiring = wiring.has_value();
        bool hasBursts = !bursts.empty();
        flagsField(archive, "flags", tank.owesShot, isRelaunching, hasWiring, hasBursts);
        tickField(archive, "firedAt", tank.firedAt);
        archive.field("start", tank.start, {maxLevelSide, maxLevelSide});
        if (isRelaunching) {
            tickField(archive, "launchedAt", tank.launchedAt);
        } else {
            tank.launchedAt = longAgo;
        }
        wiring = hasWiring ? std::optional(wiring.value_or(devices::Settings())) : std::nullopt;
        if (wiring) {
            wiring->fields(archive);
        }
        if (!hasBursts) {
            bursts.clear();
            return;
        }
        archive.list("bursts", bursts, maxBursts, [&](Burst& burst) {
            archive.field("burst.cell", burst.cell, {maxLevelSide, maxLevelSide});
            tickField(archive, "burst.tick", burst.tick);
        });
    }

    Tank tank;
    std::optional<devices::Settings> wiring;
    std::vector<Burst> bursts;
    bool isRelaunching = false;
};

Heading headingShownBy(const Entity& entity) {
    return turned(headingOf(entity.facing.value_or(Direction::North)), entity.veers ? 1 : 0);
}

Tank tankShownAs(const Scene& scene, const CastMember& member, Tank tank) {
    tank.seat = member.seat;
    tank.position = member.shown.position;
    tank.start = scene.terrain.contains(tank.start) ? tank.start : tank.position.cell();
    const Entity* hull = findEntity(scene.entities, member.shown.character);
    tank.lives = hull != nullptr ? statWithin(member.shown.stats, word::lives, 0, goals::maxLives) : 0;
    tank.missiles = statWithin(member.shown.stats, word::missiles, 0, maxMissiles);
    if (hull == nullptr) {
        return tank;
    }
    const Entity* turret = findEntity(scene.marks, idsOfTank(tank.seat).back());
    tank.hull = headingShownBy(*hull);
    tank.turret = turret != nullptr ? headingShownBy(*turret) : tank.hull;
    tank.safeUntil = statusEnd(*hull, "safe");
    tank.gun = statusEnd(*hull, nameOf(Gun::Spread)) > 0 ? Gun::Spread : Gun::Ricochet;
    tank.gunUntil = statusEnd(*hull, nameOf(tank.gun));
    if (hull->pose == "death") {
        tank.fate = Fate::Shot;
        tank.wreckedAt = boundedTick(hull->since);
    }
    return tank;
}

Gun gunShownBy(const Entity& shell) {
    if (shell.pose == nameOf(Gun::Spread)) {
        return Gun::Spread;
    }
    return shell.pose == nameOf(Gun::Ricochet) ? Gun::Ricochet : Gun::Plain;
}

/// Tells apart the things that a tank can fire in one tick.
int laneOf(const Entity& shot) {
    if (shot.look == word::missile) {
        return -1;
    }
    return gunShownBy(shot) == Gun::Spread ? static_cast<int>(headingShownBy(shot)) : 0;
}

/// Reads anything that stands still, apart from armour and devices.
void readFixture(Maze& maze, const Entity& entity) {
    const Fixture fixture{numberIn(entity.id), entity.position.cell()};
    const goals::KeyColour colour = goals::keyColourNamed(entity.pose);
    const auto addPrize = [&](Item item) {
        maze.prizes.push_back({fixture.id, fixture.cell, item, colour, boundedTick(entity.since)});
    };
    if (entity.look == word::base) {
        maze.bases.push_back({fixture.id, fixture.cell});
    } else if (entity.look == word::fuel) {
        maze.cans.push_back(fixture);
    } else if (entity.look == word::mine) {
        maze.mines.push_back(fixture);
    } else if (entity.look == goals::word::checkpoint) {
        maze.checkpoints.push_back(fixture);
    } else if (entity.look == goals::word::door) {
        maze.doors.push_back({fixture.id, fixture.cell, colour});
    } else if (entity.look == word::pickup) {
        addPrize(pickupNamed(entity.pose));
    } else if (entity.look == goals::word::gem || entity.look == goals::word::key) {
        addPrize(entity.look == goals::word::gem ? Item::Gem : Item::Key);
    }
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
    TanksPredictor() : ScenePredictor(maxSeats), m_state({.level = Level()}) {
        // Drops come of chance.
        m_state.dropPercent = 0;
    }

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
        m_state.missiles.clear();
        readParty(newest);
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

    void readParty(const Scene& newest) {
        Maze& maze = m_state.maze;
        const Notes& notes = m_notes[cast().front().seat];
        m_knowsWiring = notes.wiring.has_value();
        maze.devices = devices::devicesIn(newest, notes.wiring);
        maze.bursts = notes.bursts;
        maze.hasPontoons = findStat(newest.stats, word::pontoons).has_value();
        for (const goals::KeyColour colour : goals::allKeyColours) {
            maze.keysOf(colour) = statWithin(newest.stats, statOf(colour), 0, maxLevelSide * maxLevelSide);
        }
        m_friends.clear();
        for (const CastMember& member : cast()) {
            if (!member.isOwn && member.shown.alive) {
                m_friends.push_back({.position = member.shown.position});
            }
        }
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
        const int id = numberIn(entity.id);
        const CastMember* owner = ownerOfShot(entity);
        if (const std::optional<Species> species = speciesNamed(entity.look)) {
            const int fullHealth = species == Species::Heavy ? heavyHealth : 1;
            m_state.enemies.push_back(
                {.id = id,
                 .species = *species,
                 .position = entity.position,
                 .hull = headingShownBy(entity),
                 .health = entity.styling ? std::clamp(entity.styling->health, 1, fullHealth) : fullHealth});
        } else if (owner == nullptr) {
            readFixture(m_state.maze, entity);
        } else if (entity.look == word::missile) {
            m_state.missiles.push_back(
                {id, entity.position, headingShownBy(entity), owner->seat, boundedTick(entity.since)});
        } else {
            m_state.shells.push_back({id, entity.position, shellPace.along(headingShownBy(entity)), owner->seat,
                                      boundedTick(entity.since), gunShownBy(entity)});
        }
    }

    /// Returns null unless it is a player's shell or missile.
    const CastMember* ownerOfShot(const Entity& entity) const {
        return isShot(entity) ? memberInColours(entity.team) : nullptr;
    }

    static bool isShot(const Entity& entity) { return entity.look == "shell" || entity.look == word::missile; }

    /// Whether it is one of the things that the own tanks may take, open or press.
    bool isForeseenThing(const Entity& entity) const {
        constexpr auto looks = std::to_array<std::string_view>(
            {word::fuel, word::pickup, goals::word::gem, goals::word::key, goals::word::door});
        return std::ranges::count(looks, entity.look) > 0 ||
               (m_knowsWiring && (entity.look == devices::word::gate || entity.look == devices::word::plate));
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
        flyMissiles(m_state);
        flyShells(m_state);
        for (Enemy& enemy : m_state.enemies) {
            if (const Point next = enemy.position + enemy.velocity; m_state.maze.at(next) <= Block::Core) {
                enemy.position = next;
            }
        }
        // To the devices, a friend is like an enemy who stands still.
        m_state.enemies.insert(m_state.enemies.end(), m_friends.begin(), m_friends.end());
        runDevices(m_state);
        m_state.enemies.resize(m_state.enemies.size() - m_friends.size());
        for (const Happening& happening : m_state.happenings) {
            using enum Happening::Kind;
            const auto isNear = [&](Point shell) { return (shell - happening.position).reach() <= shellPace.straight; };
            if (EnumSet{Refuel, Rubble, Pickup, Gem, Key, Unlock}.contains(happening.kind) ||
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
            const CastMember* owner = ownerOfShot(entity);
            return isForeseenThing(entity) || (owner != nullptr && owner->isOwn);
        });
        Scene ahead = sceneOf(m_state, {});
        shown.terrain = std::move(ahead.terrain);
        std::vector<Foreseen> things;
        for (Entity& entity : ahead.entities) {
            if (isShot(entity) && isOwnSeat(seatNumbered(entity.team))) {
                const Birth birth{seatNumbered(entity.team), entity.since, laneOf(entity)};
                things.push_back({.entity = std::move(entity), .birth = birth});
            } else if (entity.look == "player" || isForeseenThing(entity)) {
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
    /// Where the tanks of other computers are.
    std::vector<Enemy> m_friends;
    bool m_knowsWiring = false;
};

} // namespace

part::Prediction prediction() {
    return predictionBy<Round, Notes, TanksPredictor>();
}

} // namespace gridfire::tanks
