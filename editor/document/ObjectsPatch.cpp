#include "editor/document/ObjectsPatch.h"

namespace gridfire {

// Edits remove, change and append objects, but never reorder them. So one pass finds what the lists share; if they
// were reordered after all, the patch is larger but still right.
ObjectsPatch::ObjectsPatch(const std::vector<LevelObject>& current, std::vector<LevelObject> other) {
    std::multimap<Cell, std::size_t> placesInOther;
    const auto findInOther = [&](const LevelObject& object, std::size_t from) -> std::optional<std::size_t> {
        if (from < other.size() && other[from] == object) {
            return from;
        }
        if (placesInOther.empty()) {
            for (std::size_t index = from; index < other.size(); ++index) {
                placesInOther.emplace(other[index].at, index);
            }
        }
        const auto [first, last] = placesInOther.equal_range(object.at);
        const auto found = std::find_if(
            first, last, [&](const auto& each) { return each.second >= from && other[each.second] == object; });
        return found != last ? std::optional(found->second) : std::nullopt;
    };
    std::size_t next = 0;
    const auto takeOthersBefore = [&](std::size_t end) {
        for (; next < end; ++next) {
            m_incoming.push_back({next, std::move(other[next])});
        }
    };
    for (std::size_t index = 0; index < current.size(); ++index) {
        if (const std::optional<std::size_t> shared = findInOther(current[index], next)) {
            takeOthersBefore(*shared);
            ++next;
        } else {
            m_outgoing.push_back({index});
        }
    }
    takeOthersBefore(other.size());
}

void ObjectsPatch::exchange(std::vector<LevelObject>& objects) {
    std::vector<LevelObject> result;
    result.reserve(objects.size() - m_outgoing.size() + m_incoming.size());
    auto incoming = m_incoming.begin();
    auto outgoing = m_outgoing.begin();
    for (std::size_t index = 0; index < objects.size() || incoming != m_incoming.end();) {
        if (incoming != m_incoming.end() && incoming->index == result.size()) {
            result.push_back(std::move(incoming++->object));
        } else if (outgoing != m_outgoing.end() && outgoing->index == index) {
            outgoing++->object = std::move(objects[index++]);
        } else {
            result.push_back(std::move(objects[index++]));
        }
    }
    objects = std::move(result);
    std::swap(m_incoming, m_outgoing);
}

} // namespace gridfire
