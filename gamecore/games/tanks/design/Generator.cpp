#include "gamecore/games/tanks/design/Generator.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/tanks/TanksGame.h"
#include "gamecore/games/tanks/rules/Maze.h"

namespace gridfire::tanks {
namespace {

/// From one wall to the next, at least.
constexpr int roomPitch = 6;
constexpr int baseCount = 6;
/// So no two bases are further apart than a full tank goes, in whatever order they are taken.
constexpr int maxStepsToBase = cellsOnFullFuel * 2 / 5;

/// A room is named by its column and row among the rooms, and a post by the room below it and to its right.
class Builder {
public:
    Builder(const MazePlan& plan, Seed seed)
        : m_plan(plan), m_random(seed), m_rooms{(plan.size.width - 1) / roomPitch, (plan.size.height - 1) / roomPitch},
          m_level{.game = word::game,
                  .name = "Maze " + std::to_string(seed),
                  .theme = plan.theme,
                  .terrain = Grid<char>(plan.size, symbol::floor),
                  .options = {{word::version, nameOf(plan.challenge.version)},
                              {word::difficulty, plan.challenge.difficulty}}},
          m_doors(m_rooms) {}

    Level build() && {
        joinRooms();
        const Cell home{m_random.between(1, m_rooms.width - 2), m_random.between(1, m_rooms.height - 2)};
        placeStarts(home);
        drawWalls();
        findFreeRooms(home);
        for (int count = 0; count < baseCount; ++count) {
            openUp(place(word::base));
        }
        drawWalls();
        if (m_plan.challenge.hasCansAndMines()) {
            scatter(word::fuel, 6);
            scatter(word::mine, 5 + m_plan.challenge.difficulty);
        }
        addPatrols();
        if (m_plan.features > 0) {
            varyWalls();
            furnishRooms();
            addSpecialists();
        }
        return std::move(m_level);
    }

private:
    Cell postOf(Cell room) const {
        return {room.x * (m_plan.size.width - 1) / m_rooms.width, room.y * (m_plan.size.height - 1) / m_rooms.height};
    }

    Cell middleOf(Cell room) const {
        const Cell first = postOf(room);
        const Cell last = postOf({room.x + 1, room.y + 1});
        return {(first.x + last.x) / 2, (first.y + last.y) / 2};
    }

    void open(Cell room, Direction side) {
        if (m_rooms.contains(room.next(side))) {
            m_doors[room].insert(side);
            m_doors[room.next(side)].insert(opposite(side));
        }
    }

    void openUp(Cell room) {
        for (const Direction side : allDirections) {
            open(room, side);
        }
    }

    /// A random walk that backs out of dead ends joins all rooms. Then the density says how many other walls stay.
    void joinRooms() {
        for (std::vector<Cell> trail{{m_random.below(m_rooms.width), m_random.below(m_rooms.height)}};
             !trail.empty();) {
            const Cell room = trail.back();
            EnumSet<Direction> ways;
            for (const Direction side : allDirections) {
                if (m_rooms.contains(room.next(side)) && m_doors[room.next(side)].empty()) {
                    ways.insert(side);
                }
            }
            if (ways.empty()) {
                trail.pop_back();
            } else {
                const Direction side = m_random.pick(ways);
                open(room, side);
                trail.push_back(room.next(side));
            }
        }
        constexpr std::array<int, maxDensity> keptPercent{30, 48, 64, 79, 93};
        for (const Cell room : cellsOf(m_rooms)) {
            for (const Direction side : {Direction::East, Direction::South}) {
                if (!m_random.chance(keptPercent[m_plan.density - 1], 100)) {
                    open(room, side);
                }
            }
        }
    }

    void drawWalls() {
        Grid<char>& terrain = m_level.terrain;
        terrain.fill(symbol::floor);
        for (const Cell room : cellsOf(m_rooms)) {
            const Cell first = postOf(room);
            const Cell last = postOf({room.x + 1, room.y + 1});
            const std::array corners{first, Cell{last.x, first.y}, last, Cell{first.x, last.y}, first};
            for (const Direction side : EnumSet<Direction>::fromBits(0xfU).without(m_doors[room])) {
                const auto index = static_cast<std::size_t>(side);
                for (int step = 0; step <= manhattanDistance(corners[index], corners[index + 1]); ++step) {
                    terrain[corners[index].next(clockwise(side), step)] = symbol::wall;
                }
            }
        }
    }

    void placeStarts(Cell room) {
        constexpr std::array corners{Heading::NorthWest, Heading::NorthEast, Heading::SouthWest, Heading::SouthEast};
        for (int seat = 1; seat <= m_plan.seats; ++seat) {
            m_level.objects.push_back(
                {word::start, neighbour(middleOf(room), corners[seat - 1]), {{word::seat, seat}}});
        }
        m_taken.push_back(room);
    }

    void findFreeRooms(Cell home) {
        DistanceField field(m_plan.size);
        field.addSource(middleOf(home));
        field.spread([this](Cell cell) { return m_level.terrain[cell] == symbol::floor; }, maxStepsToBase);
        std::ranges::copy_if(cellsOf(m_rooms), std::back_inserter(m_free),
                             [&](Cell room) { return room != home && field.reaches(middleOf(room)); });
    }

    /// In the loneliest of a few free rooms, which spreads things out and still leaves them to chance.
    Cell place(const char* kind) {
        constexpr int candidates = 8;
        m_random.shuffle(std::span(m_free));
        const auto few = m_free | std::views::take(candidates);
        const auto best = std::ranges::max_element(few, {}, [this](Cell room) {
            return std::ranges::min(
                m_taken | std::views::transform([room](Cell other) { return manhattanDistance(room, other); }));
        });
        m_taken.push_back(*best);
        m_level.objects.push_back({kind, middleOf(*best)});
        m_free.erase(best);
        return m_taken.back();
    }

    /// For a maze of this size, where one of the usual size has `count`.
    int scaled(int count) const { return std::max(1, count * m_plan.size.area() / usualSize.area()); }

    void scatter(const char* kind, int count) {
        for (int left = scaled(count); left > 0 && !m_free.empty(); --left) {
            place(kind);
        }
    }

    void addPatrols() {
        const int difficulty = m_plan.challenge.difficulty;
        m_level.monsters = {{nameOf(Species::Drone), scaled(11 + (3 * difficulty))},
                            {nameOf(Species::Gunner), scaled(1 + (3 * difficulty))}};
        if (m_plan.challenge.hasChasers()) {
            m_level.monsters.push_back({nameOf(Species::Chaser), (difficulty + 1) / 2});
        }
    }

    /// Some inner walls get a stretch that can be shot through, and some become a channel. No way is lost by that.
    void varyWalls() {
        constexpr int oneIn = 14;
        for (const Cell room : cellsOf(m_rooms)) {
            const Cell corner = postOf({room.x + 1, room.y + 1});
            for (const Direction side : {Direction::East, Direction::South}) {
                if (!m_rooms.contains(room.next(side)) || m_doors[room].contains(side) ||
                    !m_random.chance(2 * m_plan.features, oneIn)) {
                    continue;
                }
                const bool isChannel = m_random.chance(2, 5);
                const Direction back = side == Direction::East ? Direction::North : Direction::West;
                const int length = side == Direction::East ? corner.y - postOf(room).y : corner.x - postOf(room).x;
                const int margin = isChannel ? 1 : 2;
                for (int step = margin; step <= length - margin; ++step) {
                    m_level.terrain[corner.next(back, step)] = isChannel ? symbol::water : symbol::breakable;
                }
            }
        }
    }

    /// A room that is still empty may get a pond or a store in its middle, which leaves a way round.
    void furnishRooms() {
        constexpr int oneIn = 12;
        constexpr std::array stored{Item::Missiles, Item::Spread, Item::Ricochet, Item::Shield};
        for (const Cell room : m_free) {
            if (!m_random.chance(m_plan.features, oneIn)) {
                continue;
            }
            const Cell middle = middleOf(room);
            const bool isPond = m_random.chance(3, 5);
            for (const Heading side : allHeadings) {
                if (!isDiagonal(side) || (isPond && m_random.chance(3, 4))) {
                    m_level.terrain[neighbour(middle, side)] = isPond ? symbol::water : symbol::breakable;
                }
            }
            if (isPond) {
                m_level.terrain[middle] = symbol::water;
            } else {
                const Item item = stored.at(m_random.below(static_cast<int>(stored.size())));
                m_level.objects.push_back({word::pickup, middle, {{word::item, nameOf(item)}}});
            }
        }
    }

    void addSpecialists() {
        const int difficulty = m_plan.challenge.difficulty;
        if (difficulty >= 2) {
            m_level.monsters.push_back({nameOf(Species::Skimmer), scaled(difficulty / 2)});
        }
        if (difficulty >= 3) {
            m_level.monsters.push_back({nameOf(Species::Heavy), scaled(difficulty / 2)});
        }
    }

    const MazePlan& m_plan;
    Random m_random;
    Size m_rooms;
    Level m_level;
    /// The sides of each room that have no wall.
    Grid<EnumSet<Direction>> m_doors;
    std::vector<Cell> m_taken;
    std::vector<Cell> m_free;
};

} // namespace

Level makeMaze(const MazePlan& plan, Seed seed) {
    return Builder(plan, seed).build();
}

const std::vector<PropertySpec>& MazeGenerator::settings() const {
    static const std::vector<PropertySpec> specs{
        {word::density, phrase("Tanks", "Wall density"), NumberType{1, maxDensity, MazePlan().density}},
        difficultyOption(),
        {.key = word::variant, .label = versionOption().label, .type = versionOption().type, .required = true},
        {word::seats, phrase("Tanks", "Starts"), NumberType{1, maxSeats, MazePlan().seats}},
        {word::features, phrase("Tanks", "Water and breakable walls"), NumberType{0, maxFeatures, 0}},
        {.key = word::theme,
         .label = phrase("Tanks", "Theme"),
         .type = KeywordType{themeKeywords()},
         .required = true}};
    return specs;
}

const std::vector<LevelTemplate>& MazeGenerator::templates() const {
    static const std::vector<LevelTemplate> all{
        {phrase("Tanks", "Classic maze"), usualSize, {}},
        {phrase("Tanks", "Short sortie"), {49, 37}, {{word::density, 2}}},
        {phrase("Tanks", "Minefield"), usualSize, {{word::variant, nameOf(Version::Modern)}, {word::difficulty, 3}}},
        {phrase("Tanks", "Swarm on the plain"),
         usualSize,
         {{word::variant, nameOf(Version::Swarm)}, {word::difficulty, 3}, {word::density, 1}}},
        {phrase("Tanks", "Frozen outpost"),
         {49, 37},
         {{word::difficulty, 2}, {word::features, 2}, {word::theme, themeIds[1]}}},
        {phrase("Tanks", "Flooded ruins"),
         usualSize,
         {{word::variant, nameOf(Version::Modern)},
          {word::difficulty, 4},
          {word::features, maxFeatures},
          {word::theme, themeIds[2]}}},
        {phrase("Tanks", "Great labyrinth"),
         {121, 91},
         {{word::variant, nameOf(Version::Modern)}, {word::difficulty, 5}, {word::density, maxDensity}}},
    };
    return all;
}

Result<Level> MazeGenerator::generate(const Recipe& recipe) const {
    constexpr Size min = MazePlan::minSize;
    if (recipe.size.width < min.width || recipe.size.height < min.height) {
        return failure(phrase("Tanks", "%1 by %2 cells leave no room for six bases: a maze needs %3 by %4 at least")
                           .arg(recipe.size.width)
                           .arg(recipe.size.height)
                           .arg(min.width)
                           .arg(min.height));
    }
    MazePlan plan{recipe.size, challengeOf(recipe.settings, word::variant)};
    plan.density = std::clamp(propertyOr(recipe.settings, word::density, plan.density), 1, maxDensity);
    plan.seats = std::clamp(propertyOr(recipe.settings, word::seats, plan.seats), 1, maxSeats);
    plan.features = std::clamp(propertyOr(recipe.settings, word::features, 0), 0, maxFeatures);
    plan.theme = propertyOr(recipe.settings, word::theme, plan.theme);
    return makeMaze(plan, recipe.seed);
}

} // namespace gridfire::tanks
