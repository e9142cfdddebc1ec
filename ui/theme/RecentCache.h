#pragma once

#include <QCoreApplication>
#include <QHash>

#include <utility>

namespace gridfire {

/// The most crowded fight shows about this many different frames, over and over.
inline constexpr int framesInFight = 800;

/// Keeps what has been asked for lately, and forgets the rest. It counts values and not bytes, since a large screen
/// shows as many pictures as a small one. For the GUI thread only.
///
/// A value stays until at least `ValuesPerAge` others have been asked for, and at most twice as many.
template <typename Key, typename Value, int ValuesPerAge>
class RecentCache {
public:
    /// Returns the one cache for these types. It is emptied with the application, which pixmaps must not outlive.
    static RecentCache& shared() {
        static RecentCache cache;
        if (cache.m_young.isEmpty() && cache.m_old.isEmpty()) {
            qAddPostRoutine([] { cache = {}; });
        }
        return cache;
    }

    /// `make` returns the value, if that is not kept.
    Value get(const Key& key, const auto& make) {
        if (const auto found = m_young.constFind(key); found != m_young.cend()) {
            return *found;
        }
        const Value value = m_old.contains(key) ? m_old.take(key) : make();
        if (m_young.size() >= ValuesPerAge) {
            m_old = std::exchange(m_young, {});
        }
        return *m_young.insert(key, value);
    }

private:
    QHash<Key, Value> m_young;
    QHash<Key, Value> m_old;
};

} // namespace gridfire
