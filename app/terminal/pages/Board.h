#pragma once

#include "app/terminal/glyphs/Glyphs.h"

namespace gridfire::terminal {

/// The earliest of some times, if there is any.
class Soonest {
public:
    void add(std::optional<int> time) { m_time = time && (!m_time || *time < *m_time) ? time : m_time; }
    std::optional<int> time() const { return m_time; }

private:
    std::optional<int> m_time;
};

/// When a scene is seen, and by whom.
struct Sight {
    /// This tick is at or after the scene's own.
    int tick = 0;
    /// Unless set, animations without an end stand still.
    bool isRunning = true;
    SeatSet own;
    bool blinks = false;
};

/// Draws scenes on a canvas. After the first time it visits only the cells on which something stands or stood, and
/// those whose terrain has changed.
class Board {
public:
    explicit Board(const Glyphs& glyphs) : m_glyphs(glyphs) {}

    /// The area is for the cells; coordinates go beside it. All is drawn anew.
    void place(Area area, Size level);
    /// The terrain is drawn anew if this is another theme than before.
    void setTheme(const std::string& theme);
    /// Scrolls, by a leap, once the cell comes near an edge.
    void follow(Cell cell);
    void pan(Direction way);
    /// Returns the middle column of a cell, if it is in view.
    std::optional<Cell> placeOf(Cell cell) const;

    /// The scene's events play out over the scenes that follow.
    void addEvents(const Scene& scene);
    void clearEvents() { m_passing.clear(); }

    /// Returns the tick at which the same scene will next look different, if it ever will.
    std::optional<int> draw(Canvas& canvas, const Scene& scene, const Sight& sight);

private:
    struct Piece {
        Cell cell;
        int layer = 0;
        const Glyph* glyph = nullptr;
        int frame = 0;
        int team = 0;
        std::optional<int> tint;
    };

    Size view() const { return {m_area.width / columnsPerCell, m_area.height}; }
    void scrollTo(Cell origin);
    void add(const Entity& entity, const SeatState* seat, const Scene& scene, const Sight& sight);
    void addGiantBody(Cell middle, const Styling& styling, int layer);
    int loopFrame(const Glyph& glyph, int since, const Scene& scene, const Sight& sight);
    void addEdges();
    void drawGround(Canvas& canvas, const Scene& scene);
    void drawCoordinates(Canvas& canvas, const Scene& scene) const;
    void put(Canvas& canvas, Cell cell, const Tile& tile) const;

    const Glyphs& m_glyphs;
    Area m_area;
    Size m_level;
    std::string m_theme;
    /// The cell at the top left.
    Cell m_origin;
    /// The terrain as it was drawn. It is empty if all is to be drawn anew.
    Grid<char> m_terrain;
    std::vector<Entity> m_passing;
    std::vector<Piece> m_pieces;
    Soonest m_nextChange;
};

} // namespace gridfire::terminal
