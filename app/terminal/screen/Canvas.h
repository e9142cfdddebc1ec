#pragma once

#include "app/terminal/screen/Text.h"
#include "gamecore/base/Grid.h"

namespace gridfire::terminal {

/// A rectangle of the screen, in columns and rows.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    int right() const { return x + width; }
    int bottom() const { return y + height; }
    bool operator==(const Area&) const = default;
};

struct Spot {
    Letter letter{U' '};
    Style style;

    bool operator==(const Spot&) const = default;
};

/// What the top left of the screen is to show. It notes what changes, so that only that goes to the terminal.
class Canvas {
public:
    explicit Canvas(Charset charset) : m_charset(charset) {}

    Size size() const { return m_spots.size(); }
    const Spot& at(Cell place) const { return m_spots[place]; }

    /// Makes the canvas blank, and of this size.
    void reset(Size size);
    /// What is off the canvas is dropped.
    void put(Cell place, const Spot& spot);
    /// Fills all of the area: with as much of the lines as fits, and with blanks.
    void write(Area area, const Lines& lines, Style blank = {});

    struct Changes {
        /// The screen is to be cleared first.
        bool isReset = false;
        std::vector<Cell> places;
    };
    Changes takeChanges() { return std::exchange(m_changes, {}); }

    /// Where the terminal's own cursor is shown, if anywhere.
    std::optional<Cell> cursor;

private:
    Charset m_charset;
    Grid<Spot> m_spots;
    Changes m_changes;
};

} // namespace gridfire::terminal
