#pragma once

#include "gamecore/store/library/Entries.h"

#include <span>

namespace gridfire {

/// How far a person at this computer has come with a level. A higher mark is never taken back.
enum class LevelMark : std::uint8_t { Unplayed, Played, Won };

/// Returns what progress in a pack is stored under: its id, or else its name and author, or else its folder.
std::string progressKeyOf(const PackEntry& pack);

/// Which levels of each pack have been played and won on this computer. A level is known by its digest, so its mark
/// stays when it is renamed or moved, and goes when it is changed.
class PackProgress {
public:
    /// Broken files are not counted. A level that has been won has also been played.
    struct Summary {
        int levels = 0;
        int played = 0;
        int won = 0;
    };

    /// Without a file there is no progress. This reads one small file for all packs, so keep the result while you
    /// draw a shelf.
    static Result<PackProgress> load();
    /// Raises the marks of these levels in the file. A file that cannot be read is left alone.
    static Result<> record(const std::string& packKey, std::span<const QByteArray> digests, LevelMark mark);

    LevelMark markOf(const PackEntry& pack, const QByteArray& digest) const;
    Summary summaryOf(const PackEntry& pack) const;

private:
    using Marks = std::map<QByteArray, LevelMark>;

    static Result<PackProgress> parse(const QByteArray& bytes);
    Result<> save() const;
    LevelMark markUnder(const std::string& packKey, const QByteArray& digest) const;
    std::string text() const;

    std::map<std::string, Marks> m_packs;
};

} // namespace gridfire
