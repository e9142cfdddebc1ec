#include "gamecore/games/arena/design/GeneratorLayout.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/games/arena/Vocabulary.h"
#include "gamecore/model/Level.h"

namespace gridfire::arena {
namespace {

constexpr int mazePercent = 24;
constexpr int fallenPillarPercent = 35;
constexpr int rubblePercent = 11;
constexpr int minStepsBetweenStarts = 2;

bool isInShape(Cell cell, const LayoutPlan& plan) {
    // From the middle, in thousandths of the way to the edge.
    const int across = std::abs((2 * cell.x) + 1 - plan.size.width) * 1000 / plan.size.width;
    const int down = std::abs((2 * cell.y) + 1 - plan.size.height) * 1000 / plan.size.height;
    const int squared = ((across * across) + (down * down)) / 1000;
    const std::array isIn{true, squared <= 1150, across + down <= 1330, std::min(across, down) <= 520,
                          across + down <= 1660 && std::max(across, down) >= 190};
    return plan.size.contains(cell) && isIn[static_cast<std::size_t>(plan.shape)];
}

/// Every change is made to a cell and its images alike.
class Mason {
public:
    Mason(const LayoutPlan& plan, Random& random)
        : m_plan(plan), m_random(random), m_terrain(plan.size, symbol::outside), m_use(plan.size, Use::Shell) {}

    std::optional<Layout> build() && {
        buildShell();
        if (!placeStarts()) {
            return std::nullopt;
        }
        buildWalls();
        if (!joinStarts() || !fillWithBoxes()) {
            return std::nullopt;
        }
        return Layout{std::move(m_terrain), std::move(m_starts)};
    }

private:
    enum class Use : std::uint8_t { Shell, Open, KeptClear };

    /// The cell itself first, and each once.
    std::vector<Cell> imagesOf(Cell cell) const {
        std::vector<Cell> images;
        for (const Flip flip : flipsOf(m_plan.symmetry)) {
            if (const Cell image = flip.of(cell, m_plan.size); std::ranges::find(images, image) == images.end()) {
                images.push_back(image);
            }
        }
        return images;
    }

    void set(Cell cell, char symbol) {
        for (const Cell image : imagesOf(cell)) {
            m_terrain[image] = symbol;
        }
    }

    /// One of each set of images, of those that are open to change.
    std::vector<Cell> originals() const {
        std::vector<Cell> cells;
        for (const Cell cell : m_terrain.cells()) {
            if (m_use[cell] == Use::Open && cell == std::ranges::min(imagesOf(cell))) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    bool isInside(Cell cell) const { return m_use.valueOr(cell, Use::Shell) != Use::Shell; }

    /// How many of its two coordinates are even, counted from the nearer edge. A pillar has two.
    int evenness(Cell cell) const {
        const auto isEven = [](int place, int length) {
            const int fromEdge = std::min(place, length - 1 - place);
            // In the middle of an even length, two pillars would stand side by side.
            return fromEdge % 2 == 0 && (2 * fromEdge) + 2 != length ? 1 : 0;
        };
        return isEven(cell.x, m_plan.size.width) + isEven(cell.y, m_plan.size.height);
    }

    void buildShell() {
        for (const Cell cell : m_terrain.cells()) {
            const bool isDeep = std::ranges::all_of(cellsOf({3, 3}), [&](Cell step) {
                return isInShape({cell.x + step.x - 1, cell.y + step.y - 1}, m_plan);
            });
            m_use[cell] = isDeep ? Use::Open : Use::Shell;
            m_terrain[cell] = isDeep ? symbol::floor : (isInShape(cell, m_plan) ? symbol::wall : symbol::outside);
        }
    }

    /// The start, and a cell across and a cell down from it: a corner to hide round. Empty if there is no room.
    std::vector<Cell> nookAt(Cell start) const {
        std::vector<Cell> nook{start};
        const Direction east = 2 * start.x < m_plan.size.width ? Direction::East : Direction::West;
        const Direction south = 2 * start.y < m_plan.size.height ? Direction::South : Direction::North;
        for (const Direction inward : {east, south}) {
            nook.push_back(start.next(isInside(start.next(inward)) ? inward : opposite(inward)));
        }
        return std::ranges::all_of(nook, [this](Cell cell) { return isInside(cell); }) ? nook : std::vector<Cell>();
    }

    /// The starts that a cell and its images would add; none unless they would take as many seats as they can.
    std::vector<Cell> startsAt(Cell cell) const {
        std::vector<Cell> images = imagesOf(cell);
        const std::size_t wanted = std::min(m_plan.seats - m_starts.size(), flipsOf(m_plan.symmetry).size());
        images.resize(images.size() >= wanted && !nookAt(cell).empty() ? wanted : 0);
        return images;
    }

    /// The fewest steps between any of these and another start, walls aside.
    int elbowRoomOf(const std::vector<Cell>& added) const {
        int steps = 2 * maxLevelSide;
        for (const Cell one : added) {
            for (const Cell other : m_starts) {
                steps = std::min(steps, manhattanDistance(one, other));
            }
            for (const Cell other : added) {
                steps = one == other ? steps : std::min(steps, manhattanDistance(one, other));
            }
        }
        return steps;
    }

    bool placeStarts() {
        while (std::ssize(m_starts) < m_plan.seats) {
            std::vector<Cell> best;
            int bestScore = 0;
            for (const Cell cell : m_terrain.cells()) {
                const std::vector<Cell> added = isInside(cell) ? startsAt(cell) : std::vector<Cell>();
                const int room = added.empty() ? 0 : elbowRoomOf(added);
                // Where lanes cross, if that costs no more than two steps, so that no pillar has to go.
                const int score = (2 * room) + (evenness(cell) == 0 ? 5 : 0);
                if (room >= minStepsBetweenStarts && score > bestScore) {
                    bestScore = score;
                    best = added;
                }
            }
            if (best.empty()) {
                return false;
            }
            m_starts.insert(m_starts.end(), best.begin(), best.end());
            for (const Cell cell : nookAt(best.front())) {
                std::ranges::for_each(imagesOf(cell), [this](Cell image) { m_use[image] = Use::KeptClear; });
            }
        }
        return true;
    }

    void buildWalls() {
        // For each kind of walls, by evenness: where lanes cross, in a lane, and on a pillar.
        constexpr auto percents = std::to_array<std::array<int, 3>>(
            {{0, 0, 100}, {0, mazePercent, 100}, {rubblePercent, rubblePercent, 100 - fallenPillarPercent}, {0, 0, 0}});
        for (const Cell cell : originals()) {
            if (m_random.chance(percents[static_cast<std::size_t>(m_plan.walls)][evenness(cell)], 100)) {
                set(cell, symbol::wall);
            }
        }
    }

    /// Breaks through to whatever floor is cut off, and walls up what lies beyond the shell's own walls.
    bool joinStarts() {
        DistanceField reach(m_plan.size);
        reach.addSource(m_starts.front());
        reach.spread([this](Cell cell) { return isInside(cell); });
        Grid<std::uint8_t> isJoined(m_plan.size);
        DistanceField pocket(m_plan.size);
        for (Cell cell : reach.reached()) {
            if (m_terrain[cell] != symbol::floor || isJoined[cell] != 0) {
                continue;
            }
            // Nearest first, so all floor that is nearer to the first start has been joined to it.
            pocket.clear();
            pocket.addSource(cell);
            while (cell != m_starts.front() && isJoined[cell] == 0) {
                set(cell, symbol::floor);
                cell = cell.next(*std::ranges::min_element(allDirections, {}, [&](Direction way) {
                    return std::pair(reach.stepsTo(cell.next(way)),
                                     m_terrain.valueOr(cell.next(way), 0) != symbol::floor);
                }));
            }
            pocket.spread([&](Cell next) { return m_terrain[next] == symbol::floor && isJoined[next] == 0; });
            std::ranges::for_each(pocket.reached(), [&](Cell joined) { isJoined[joined] = 1; });
        }
        for (const Cell cell : m_terrain.cells()) {
            if (isInside(cell) && !reach.reaches(cell)) {
                set(cell, symbol::wall);
            }
        }
        return std::ranges::all_of(m_starts, [this](Cell start) { return m_terrain[start] == symbol::floor; });
    }

    bool fillWithBoxes() {
        std::vector<Cell> open = originals();
        std::erase_if(open, [this](Cell cell) { return m_terrain[cell] != symbol::floor; });
        m_random.shuffle(std::span(open));
        std::size_t boxes = open.size();
        int free = 0;
        while (boxes > 0 && (100 * boxes > open.size() * m_plan.boxPercent || free < m_plan.freeCells)) {
            --boxes;
            free += static_cast<int>(imagesOf(open[boxes]).size());
        }
        for (const Cell cell : std::span(open).first(boxes)) {
            set(cell, symbol::box);
        }
        return free >= m_plan.freeCells;
    }

    const LayoutPlan& m_plan;
    Random& m_random;
    Grid<char> m_terrain;
    Grid<Use> m_use;
    std::vector<Cell> m_starts;
};

} // namespace

std::optional<Layout> layOut(const LayoutPlan& plan, Random& random) {
    return Mason(plan, random).build();
}

} // namespace gridfire::arena
