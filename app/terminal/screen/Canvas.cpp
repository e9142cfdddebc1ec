#include "app/terminal/screen/Canvas.h"

namespace gridfire::terminal {

void Canvas::reset(Size size) {
    m_spots = Grid<Spot>(size);
    m_changes = {.isReset = true};
    cursor.reset();
}

void Canvas::put(Cell place, const Spot& spot) {
    if (m_spots.contains(place) && m_spots[place] != spot) {
        m_spots[place] = spot;
        m_changes.places.push_back(place);
    }
}

void Canvas::write(Area area, const Lines& lines, Style blank) {
    const Line none;
    for (int row = 0; row < area.height; ++row) {
        Cell place{area.x, area.y + row};
        for (const Span& span : row < std::ssize(lines) ? lines[row] : none) {
            const int room = area.right() - place.x;
            for (const Letter& letter :
                 lettersOf(widthOf(span.text) > room ? fitted(span.text, room) : span.text, m_charset)) {
                put(place, {letter, span.style});
                ++place.x;
            }
        }
        for (; place.x < area.right(); ++place.x) {
            put(place, {.style = blank});
        }
    }
}

} // namespace gridfire::terminal
