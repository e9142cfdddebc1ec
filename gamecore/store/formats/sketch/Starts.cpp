#include "gamecore/store/formats/sketch/Starts.h"

#include "gamecore/base/DistanceField.h"
#include "gamecore/base/Symmetry.h"

namespace gridfire {
namespace {

constexpr int firstBlastCells = 2;
/// More than any distance: a start without a hiding place is the last resort.
constexpr int trappedCost = 4 * maxLevelSide;

/// From a start to where its first bomb does not reach.
struct Escape {
    std::vector<Cell> cells;
    int cost = std::numeric_limits<int>::max();
};

class Placer {
public:
    Placer(Level& level, const Schema& schema, bool clearsBoxes)
        : m_level(level), m_floor(schema.floor), m_clearsBoxes(clearsBoxes) {
        if (const auto box = std::ranges::find(schema.terrain, "box", &TerrainKind::id); box != schema.terrain.end()) {
            m_box = box->symbol;
        }
    }

    /// The nearest good start to the corner that `corner` makes of the top left. Mirrored maps get mirrored starts.
    Escape bestNear(Flip corner, const std::vector<Cell>& room) const {
        Grid<char> isTaken(m_level.terrain.size());
        for (const LevelObject& object : m_level.objects) {
            isTaken[object.at] = 1;
        }
        const auto seen = [&](Cell cell) { return corner.of(cell, m_level.terrain.size()); };
        const auto rank = [&](const Escape& escape) { return std::pair(escape.cost, seen(escape.cells.front())); };
        Escape best;
        for (const Cell cell : room) {
            const int distance = manhattanDistance(seen(cell), {});
            if (distance > best.cost || isTaken[cell] != 0 || !isUsable(cell)) {
                continue;
            }
            Escape escape{{cell}, distance + trappedCost};
            search({{cell}, distance + costOf(cell)}, corner, escape);
            if (best.cells.empty() || rank(escape) < rank(best)) {
                best = std::move(escape);
            }
        }
        return best;
    }

    /// The most cells that hang together once the boxes are gone.
    std::vector<Cell> largestRoom() const {
        const auto isOpen = [this](Cell cell) {
            return m_level.terrain[cell] == m_floor || m_level.terrain[cell] == m_box;
        };
        Grid<char> isSeen(m_level.terrain.size());
        DistanceField field(m_level.terrain.size());
        std::vector<Cell> largest;
        for (const Cell cell : m_level.terrain.cells()) {
            if (isSeen[cell] == 0 && isOpen(cell)) {
                field.clear();
                field.addSource(cell);
                field.spread(isOpen);
                std::ranges::for_each(field.reached(), [&](Cell reached) { isSeen[reached] = 1; });
                if (field.reached().size() > largest.size()) {
                    largest.assign(field.reached().begin(), field.reached().end());
                }
            }
        }
        return largest;
    }

private:
    bool isUsable(Cell cell) const {
        const char symbol = m_level.terrain.valueOr(cell, '\0');
        return symbol == m_floor || (m_clearsBoxes && symbol == m_box);
    }
    int costOf(Cell cell) const { return m_level.terrain[cell] == m_box ? 1 : 0; }

    void search(const Escape& way, Flip corner, Escape& best) const {
        const Cell start = way.cells.front();
        const Cell end = way.cells.back();
        const bool isRoundCorner = end.x != start.x && end.y != start.y;
        if (isRoundCorner || manhattanDistance(start, end) > firstBlastCells) {
            // A corner is worth a box: it still hides a player whose blasts have grown.
            const int cost = way.cost + (isRoundCorner ? 0 : 1);
            best = cost < best.cost ? Escape{way.cells, cost} : best;
            return;
        }
        for (const Direction direction : {Direction::South, Direction::East, Direction::North, Direction::West}) {
            const Cell next = end.next(corner.of(direction));
            if (isUsable(next) && manhattanDistance(start, next) > manhattanDistance(start, end)) {
                Escape longer{way.cells, way.cost + costOf(next)};
                longer.cells.push_back(next);
                search(longer, corner, best);
            }
        }
    }

    Level& m_level;
    char m_floor;
    std::optional<char> m_box;
    bool m_clearsBoxes;
};

} // namespace

int placeStarts(Level& level, const Schema& schema, bool clearsBoxes) {
    const ObjectKind* start = schema.findObject("start");
    if (start == nullptr || std::ranges::count(level.objects, start->id, &LevelObject::kind) > 0) {
        return 0;
    }
    const Placer placer(level, schema, clearsBoxes);
    const std::vector<Cell> room = placer.largestRoom();
    std::vector<Cell> cleared;
    int placed = 0;
    for (const Flip corner : flipsOf(Symmetry::Both)) {
        if (const Escape escape = placer.bestNear(corner, room); !escape.cells.empty()) {
            level.objects.push_back({start->id, escape.cells.front(), {{start->identifier()->key, ++placed}}});
            cleared.insert(cleared.end(), escape.cells.begin(), escape.cells.end());
        }
    }
    // Only now, so that room made for one start does not draw the next towards it.
    for (const Cell cell : cleared) {
        level.terrain[cell] = schema.floor;
    }
    return placed;
}

} // namespace gridfire
