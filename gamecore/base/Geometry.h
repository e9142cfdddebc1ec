#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gridfire {

/// Positions are whole numbers of this fraction of a cell, so that every computer plays alike.
inline constexpr int unitsPerCell = 240;
inline constexpr int halfCell = unitsPerCell / 2;

enum class Direction : std::uint8_t { North, East, South, West };

inline constexpr std::array allDirections{Direction::North, Direction::East, Direction::South, Direction::West};

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 2) % 4);
}

constexpr Direction clockwise(Direction direction) {
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr int deltaX(Direction direction) {
    return static_cast<int>(direction == Direction::East) - static_cast<int>(direction == Direction::West);
}

constexpr int deltaY(Direction direction) {
    return static_cast<int>(direction == Direction::South) - static_cast<int>(direction == Direction::North);
}

/// The name that files use: n, e, s or w.
constexpr std::string_view compassName(Direction direction) {
    return std::string_view("nesw").substr(static_cast<std::size_t>(direction), 1);
}

/// The same, or with `veers` that of the corner which comes next clockwise: ne, se, sw or nw.
constexpr std::string_view compassName(Direction direction, bool veers) {
    return veers ? std::string_view("neseswnw").substr(2 * static_cast<std::size_t>(direction), 2)
                 : compassName(direction);
}

constexpr std::optional<Direction> directionNamed(std::string_view name) {
    for (const Direction direction : allDirections) {
        if (compassName(direction) == name) {
            return direction;
        }
    }
    return std::nullopt;
}

/// A column and a row, from 0 at the top left.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr Cell next(Direction direction, int steps = 1) const {
        return {x + (deltaX(direction) * steps), y + (deltaY(direction) * steps)};
    }
    auto operator<=>(const Cell&) const = default;
};

constexpr int manhattanDistance(Cell a, Cell b) {
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

/// A position on the grid, in units; never negative.
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point moved(Direction direction, int units) const {
        return {x + (deltaX(direction) * units), y + (deltaY(direction) * units)};
    }
    constexpr Cell cell() const { return {x / unitsPerCell, y / unitsPerCell}; }

    /// How far this point lies beyond the centre of its cell, looking in `direction`; negative before the centre.
    constexpr int pastCentre(Direction direction) const {
        return (((x % unitsPerCell) - halfCell) * deltaX(direction)) +
               (((y % unitsPerCell) - halfCell) * deltaY(direction));
    }
    constexpr bool isCentred() const { return x % unitsPerCell == halfCell && y % unitsPerCell == halfCell; }
    bool operator==(const Point&) const = default;
};

constexpr Point centreOf(Cell cell) {
    return {(cell.x * unitsPerCell) + halfCell, (cell.y * unitsPerCell) + halfCell};
}

/// Columns and rows.
struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    constexpr bool hasOnEdge(Cell cell) const {
        return cell.x == 0 || cell.y == 0 || cell.x == width - 1 || cell.y == height - 1;
    }
    auto operator<=>(const Size&) const = default;
};

/// A rectangle of cells.
struct Area {
    /// Its top left cell.
    Cell corner;
    Size size;

    constexpr bool contains(Cell cell) const { return size.contains({cell.x - corner.x, cell.y - corner.y}); }
    auto operator<=>(const Area&) const = default;
};

} // namespace gridfire
