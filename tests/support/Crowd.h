#pragma once

#include "gamecore/model/Scene.h"

#include <QColor>
#include <QImage>

namespace gridfire::test {

/// Returns a room of Expedition with four knights on one spot in its middle, and with these looks crowding over them.
inline Scene crowdedScene(const std::vector<std::string>& covers) {
    const Point spot = centreOf({5, 4});
    Scene scene{.terrain = Grid<char>({11, 9}, '.')};
    for (const Seat seat : firstSeats(4)) {
        const auto id = static_cast<EntityId>(numberOf(seat));
        scene.entities.push_back({id, "knight", "idle", spot, Direction::East, numberOf(seat)});
        scene.seats.push_back({.seat = seat, .team = numberOf(seat), .position = spot, .character = id});
    }
    for (const std::string& look : covers) {
        const int number = static_cast<int>(scene.entities.size()) + 1;
        scene.entities.push_back({static_cast<EntityId>(number),
                                  look,
                                  "idle",
                                  {spot.x + ((number % 3 - 1) * 40), spot.y + (4 * number)},
                                  Direction::West});
    }
    return scene;
}

/// Counts the pixels that have this colour, or nearly.
inline int pixelsOfColour(const QImage& picture, const QColor& colour) {
    constexpr int tolerance = 24;
    return static_cast<int>(std::ranges::count_if(cellsOf({picture.width(), picture.height()}), [&](Cell pixel) {
        const QRgb rgb = picture.pixel(pixel.x, pixel.y);
        return std::abs(qRed(rgb) - colour.red()) + std::abs(qGreen(rgb) - colour.green()) +
                   std::abs(qBlue(rgb) - colour.blue()) <
               tolerance;
    }));
}

} // namespace gridfire::test
