#pragma once

#include "gamecore/store/library/Library.h"
#include "gamecore/store/progress/PackProgress.h"

namespace gridfire {

/// The levels of a pack that can be played, in order. They may be of several games.
class Playlist {
public:
    /// Reads the pack's levels. It fails only if none of them can be played.
    static Result<Playlist> of(const PackEntry& pack, const Library& library);

    const PackEntry& pack() const { return m_pack; }
    const Library& library() const { return m_library; }
    /// There is at least one.
    const std::vector<Level>& levels() const { return m_levels; }
    int size() const { return static_cast<int>(m_levels.size()); }
    const Game& gameAt(int index) const { return m_library.catalog().gameOf(m_levels[index]); }
    /// Returns the index of a level among all those of the pack.
    int placeInPack(int index) const { return m_places[index]; }
    const LibraryEntry& entryAt(int index) const { return m_pack.levels[m_places[index]]; }
    /// Each game is listed once, in the order of their first levels.
    std::vector<const Game*> games() const;
    /// Has a line for each level that is broken, unfinished or missing, which names it and the cause.
    const std::vector<Phrase>& leftOut() const { return m_leftOut; }

    bool isCampaign() const { return m_pack.info.play == PlayStyle::Campaign; }
    /// A party pack of nothing but rooms is not played level by level. One run is dealt from it.
    bool isDeck() const { return m_isDeck; }

    /// Returns the index of this level, or else that of a changed level with its name, or nothing if it is gone.
    std::optional<int> find(const Level& level, int expected) const;

    std::vector<LevelMark> marks(const PackProgress& progress) const;
    /// Returns the index of the first level that has not been played, or of the one that a campaign goes on with. If
    /// there is none, the pack begins again at 0.
    int firstLevelLeft(const PackProgress& progress) const;

private:
    Playlist(const PackEntry& pack, const Library& library);

    void add(const LibraryEntry& entry, int place);

    PackEntry m_pack;
    Library m_library;
    bool m_isDeck = false;
    std::vector<Level> m_levels;
    std::vector<QByteArray> m_digests;
    std::vector<int> m_places;
    std::vector<Phrase> m_leftOut;
};

} // namespace gridfire
