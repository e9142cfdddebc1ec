#pragma once

#include "app/desktop/gallery/Place.h"
#include "gamecore/store/library/Library.h"

namespace gridfire {

/// The places that Back leads through. The first is always the home page.
class Trail {
public:
    const Place& current() const { return m_places.back(); }
    bool isAtHome() const { return m_places.size() == 1; }

    /// A place of the current kind takes the current one's place. Any other follows it, and `selection` is kept for
    /// the way back.
    void go(Place place, QStringList selection);
    void goBack();
    /// Goes to a place that shows these packs or levels, and has them selected. It stays where it is if it can.
    void reveal(const QStringList& paths, const Library& library);
    /// Goes back from the page of a pack that the library no longer has.
    void leaveLostPack(const Library& library);

private:
    std::vector<Place> m_places{Place()};
};

} // namespace gridfire
