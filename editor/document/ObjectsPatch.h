#pragma once

#include "gamecore/model/Level.h"

namespace gridfire {

/// The difference between two lists of objects, which turns either into the other, order included. It holds only the
/// objects that differ.
class ObjectsPatch {
public:
    /// The first exchange() turns `current` into `other`.
    ObjectsPatch(const std::vector<LevelObject>& current, std::vector<LevelObject> other);

    bool isEmpty() const { return m_outgoing.empty() && m_incoming.empty(); }

    /// Turns the list into the other one. The next call turns it back.
    void exchange(std::vector<LevelObject>& objects);

private:
    struct PlacedObject {
        std::size_t index = 0;
        LevelObject object;
    };

    // The objects that only the current list has, and those that only the other has, in the order of their places.
    // The outgoing ones hold only their places until exchange() takes them from the list.
    std::vector<PlacedObject> m_outgoing;
    std::vector<PlacedObject> m_incoming;
};

} // namespace gridfire
