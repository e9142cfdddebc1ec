#include "gamecore/games/tanks/rules/State.h"

namespace gridfire::tanks {
namespace {

constexpr int maxTick = 1 << 29;
constexpr int maxListed = 16 * maxLevelSide * maxLevelSide;
/// Nothing is set for further ahead.
constexpr int longestWait = 60 * ticksPerSecond;

class Fields {
public:
    Fields(Archive& archive, State& state) : m_archive(archive), m_state(state) {}

    /// A generated maze is saved whole, so that a save outlasts changes to the generator. Of a level's own, only the
    /// breakable walls change.
    void terrain() {
        Maze& maze = m_state.maze;
        if (m_state.isGenerated()) {
            if (m_archive.isLoading()) {
                const Level blank{.terrain = Grid<char>(m_state.isRandom ? size() : usualSize, symbol::floor)};
                maze = Maze(blank, maze.lastId);
                m_state.sets.clear();
            }
            layer("maze.walls", symbol::wall);
            layer("maze.water", symbol::water);
        }
        if (m_state.isGenerated() || m_state.hadBreakableWalls) {
            layer("maze.breakable", symbol::breakable);
            layer("maze.battered", symbol::battered);
        }
    }

    void each(Tank& tank) {
        m_archive.field("tank.start", tank.start, size());
        point("tank.position", tank.position);
        heading("tank.hull", tank.hull);
        heading("tank.turret", tank.turret);
        m_archive.field("tank.lives", tank.lives, 0, goals::maxLives);
        m_archive.field("tank.fuel", tank.fuel, 0, fullFuel);
        m_archive.field("tank.score", tank.score, 0, maxScore);
        headingField(m_archive, "tank.steering", tank.steering);
        headingField(m_archive, "tank.swingsTo", tank.swingsTo);
        time("tank.turnsAt", tank.turnsAt);
        time("tank.firedAt", tank.firedAt);
        m_archive.field("tank.owesShot", tank.owesShot);
        time("tank.safeUntil", tank.safeUntil);
        m_archive.field("tank.fate", tank.fate, Fate::None, Fate::Quit);
        time("tank.wreckedAt", tank.wreckedAt);
        m_archive.field("tank.missiles", tank.missiles, 0, maxMissiles);
        time("tank.launchedAt", tank.launchedAt);
        m_archive.field("tank.gun", tank.gun, Gun::Ricochet);
        time("tank.gunUntil", tank.gunUntil);
    }

    void each(Base& base) {
        id("base.id", base.id);
        m_archive.field("base.cell", base.cell, size());
        for (const Heading side : allHeadings) {
            const bool fits = size().contains(neighbour(base.cell, side));
            m_archive.field("base.plate", base.plate(side), Base::noPlate, fits ? fullArmour : Base::noPlate);
        }
        time("base.healsAt", base.healsAt);
        time("base.hatchesAt", base.hatchesAt);
        m_archive.field("base.turn", base.turn, 0, maxTick);
    }

    void each(Fixture& fixture) {
        id("fixture.id", fixture.id);
        m_archive.field("fixture.cell", fixture.cell, size());
    }

    void each(Prize& prize) {
        id("prize.id", prize.id);
        m_archive.field("prize.cell", prize.cell, size());
        m_archive.field("prize.item", prize.item, Item::Key);
        m_archive.field("prize.colour", prize.colour, goals::allKeyColours.back());
        m_archive.field("prize.since", prize.since, 0, m_state.tick);
    }

    void each(Door& door) {
        id("door.id", door.id);
        m_archive.field("door.cell", door.cell, size());
        m_archive.field("door.colour", door.colour, goals::allKeyColours.back());
    }

    void each(Burst& burst) {
        m_archive.field("burst.cell", burst.cell, size());
        time("burst.tick", burst.tick);
    }

    void each(Missile& missile) {
        id("missile.id", missile.id);
        point("missile.position", missile.position);
        heading("missile.heading", missile.heading);
        seat("missile.owner", missile.owner);
        time("missile.firedAt", missile.firedAt);
    }

    void each(Enemy& enemy) {
        id("enemy.id", enemy.id);
        m_archive.field("enemy.species", enemy.species, allSpecies.back());
        point("enemy.position", enemy.position);
        velocity("enemy.velocity", enemy.velocity);
        heading("enemy.heading", enemy.heading);
        // In saves of the first rules, that is the only heading.
        if (m_archive.isLoading()) {
            enemy.face(enemy.heading);
        }
        heading("enemy.hull", enemy.hull);
        heading("enemy.turret", enemy.turret);
        heading("enemy.aim", enemy.aim);
        m_archive.field("enemy.health", enemy.health, 1, heavyHealth);
        m_archive.field("enemy.set", enemy.set, 0, maxInt);
        m_archive.field("enemy.mode", enemy.mode, Enemy::Mode::Roams, Enemy::Mode::Dives);
        id("enemy.maker", enemy.maker);
        m_archive.field("enemy.home", enemy.home, size());
        time("enemy.wakesAt", enemy.wakesAt);
        time("enemy.dueAt", enemy.dueAt);
        m_archive.field("enemy.plan", enemy.plan, 1, std::numeric_limits<int>::max());
    }

    void each(Shell& shell) {
        id("shell.id", shell.id);
        point("shell.position", shell.position);
        velocity("shell.velocity", shell.velocity);
        int owner = shell.owner ? numberOf(*shell.owner) : 0;
        m_archive.field("shell.owner", owner, 0, maxSeats);
        shell.owner = owner > 0 ? std::optional(seatNumbered(owner)) : std::nullopt;
        m_archive.require("shell.owner",
                          !shell.owner || std::ranges::count(m_state.tanks, *shell.owner, &Tank::seat) > 0);
        time("shell.firedAt", shell.firedAt);
        m_archive.field("shell.gun", shell.gun, Gun::Ricochet);
    }

    void each(Happening& happening) {
        m_archive.field("happening.kind", happening.kind, Happening::Kind::Unlock);
        point("happening.position", happening.position);
        m_archive.field("happening.team", happening.team, 0, maxSeats);
    }

    template <typename T>
    void list(std::string_view name, std::vector<T>& elements, int max = maxListed) {
        m_archive.list(name, elements, max, [this](T& element) { each(element); });
    }

    void time(std::string_view name, int& tick) { m_archive.field(name, tick, longAgo, m_state.tick + longestWait); }
    void id(std::string_view name, int& number) { m_archive.field(name, number, 0, maxId); }

private:
    Size size() const { return m_state.maze.terrain.size(); }

    /// Visits which cells have this terrain, with a bit for each.
    void layer(std::string_view name, char terrain) {
        constexpr std::size_t cellsInWord = 30;
        for (std::span<char> rest = m_state.maze.terrain.values(); !rest.empty();) {
            const std::span<char> cells = rest.first(std::min(rest.size(), cellsInWord));
            rest = rest.subspan(cells.size());
            unsigned bits = 0;
            for (const char cell : cells | std::views::reverse) {
                bits = (2 * bits) + (cell == terrain ? 1 : 0);
            }
            m_archive.field(name, bits, 0, (1U << cells.size()) - 1);
            for (char& cell : cells) {
                if (const bool isSet = bits % 2 == 1; isSet != (cell == terrain)) {
                    cell = isSet ? terrain : symbol::floor;
                }
                bits /= 2;
            }
        }
    }

    void seat(std::string_view name, Seat& owner) {
        m_archive.field(name, owner, seatAt(maxSeats - 1));
        m_archive.require(name, std::ranges::count(m_state.tanks, owner, &Tank::seat) > 0);
    }

    void heading(std::string_view name, Heading& way) {
        m_archive.field(name, way, Heading::North, Heading::NorthWest);
    }

    void point(std::string_view name, Point& place) {
        m_archive.field(name, place.x, 0, (size().width * unitsPerCell) - 1);
        m_archive.field(name, place.y, 0, (size().height * unitsPerCell) - 1);
    }

    void velocity(std::string_view name, Offset& offset) {
        m_archive.field(name, offset.x, -shellPace.straight, shellPace.straight);
        m_archive.field(name, offset.y, -shellPace.straight, shellPace.straight);
    }

    Archive& m_archive;
    State& m_state;
};

} // namespace

void headingField(Archive& archive, std::string_view name, std::optional<Heading>& heading) {
    int number = heading ? static_cast<int>(*heading) : -1;
    archive.field(name, number, -1, headingCount - 1);
    heading = number < 0 ? std::nullopt : std::optional(allHeadings[number]);
}

void stateFields(State& state, Archive& archive) {
    Fields fields(archive, state);
    archive.field("tick", state.tick, 0, maxTick);
    archive.field("random", state.random);
    state.outcome.fields(archive);
    archive.field("difficulty", state.challenge.difficulty, 1, maxDifficulty);
    archive.field("mazeNumber", state.mazeNumber, 1, state.mazeCount);
    archive.field("restLeft", state.restLeft, 0, state.mazeNumber < state.mazeCount ? restTicks : 0);
    fields.time("waveAt", state.waveAt);
    fields.id("lastId", state.maze.lastId);
    fields.terrain();
    for (Tank& tank : state.tanks) {
        fields.each(tank);
    }
    fields.list("bases", state.maze.bases, state.maze.terrain.size().area());
    fields.list("cans", state.maze.cans, state.maze.terrain.size().area());
    fields.list("mines", state.maze.mines, state.maze.terrain.size().area());
    fields.list("prizes", state.maze.prizes);
    fields.list("doors", state.maze.doors, state.maze.terrain.size().area());
    fields.list("bursts", state.maze.bursts, static_cast<int>(state.maze.devices.switches.size()));
    for (int& count : state.maze.keys) {
        archive.field("keys", count, 0, maxListed);
    }
    archive.field("hasPontoons", state.maze.hasPontoons);
    state.maze.devices.fields(archive);
    fields.list("missiles", state.missiles);
    fields.list("enemies", state.enemies);
    fields.list("shells", state.shells);
    fields.list("happenings", state.happenings, State::maxHappenings);
    if (archive.isLoading()) {
        state.maze.blocks = Grid<Block>(state.maze.terrain.size());
        state.maze.placeBlocks();
        state.makeRoom();
    }
}

} // namespace gridfire::tanks
