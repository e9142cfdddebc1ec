#pragma once

#include "gamecore/model/Level.h"

namespace gridfire {

/// The difference between two lists of objects, which turns either into the other, order included. It holds only the
/// objects that differ.
class ObjectsPatch {
public:
    ObjectsPatch() = default;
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

    /// The places of the objects that only the current list has, in rising order.
    std::vector<std::size_t> m_outgoing;
    /// The objects that only the other list has, in the order of their places there.
    std::vector<PlacedObject> m_incoming;
};

} // namespace gridfire
