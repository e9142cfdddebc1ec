#pragma once

#include "gamecore/store/history/History.h"
#include "gamecore/store/io/FormatError.h"
#include "gamecore/store/io/WritersLock.h"
#include "gamecore/store/library/FileChanges.h"
#include "gamecore/store/library/Library.h"

#include <QScopeGuard>

namespace gridfire {

/// One change of the library, of any size. It keeps other writers out, gathers what is to be done, and then does all of
/// it or none. What it replaces goes into the history first. A failure throws a FormatError.
class LibraryWriter {
public:
    /// Refreshes the library, which must not be refreshed again before commit().
    LibraryWriter(Library& library, Version::Cause cause);

    const Library& library() const { return m_library; }
    const History& history() const { return m_history; }

    /// Returns a path for a new loose level, a new pack, or a new level of a pack. The history knows the path, if at
    /// all, only for something of the same name, so that the versions of two different things never mix.
    QString newLevelPath(const QString& name);
    QString newPackPath(const PackInfo& info);
    QString newListedPath(const PackEntry& pack, const QString& name) const;

    /// Writes a loose level, or removes it if there is no content.
    void setLevel(const QString& path, FileContent content) { m_levels.emplace_back(path, std::move(content)); }
    /// Returns the changes to the pack at this path, which is new if the library has none there.
    FileChanges& changePack(const QString& path);
    /// The new pack at `path` takes the place of this zip.
    void replaceZip(const QString& zipPath, const QString& path) { m_replacedZips[path] = zipPath; }
    void removePack(const PackEntry& pack) { m_removedPacks.push_back(&pack); }

    /// The library is out of date afterwards, until it is refreshed.
    void commit(const Progress& progress = {});
    QStringList changedPacks() const;

private:
    QString newPath(const QString& folder, const QString& stem, const QString& ending,
                    const std::function<bool(const QString& fileName)>& suits);
    void keepHistory();
    void forgetChangedFiles();

    Library& m_library;
    Version::Cause m_cause;
    WritersLock m_lock;
    History m_history;
    std::vector<std::pair<QString, FileContent>> m_levels;
    std::map<QString, FileChanges> m_packs;
    std::map<QString, QString> m_replacedZips;
    std::vector<const PackEntry*> m_removedPacks;
    QHash<QString, int> m_lastNumbers;
    QSet<QString> m_givenOut;
};

/// Ties the players' records to the levels that these packs have now, with their paths and names.
void anchorProgress(const Library& library, const QStringList& packPaths);

/// Lets `work` tell a LibraryWriter what to do, does that, and refreshes the library. Returns what `work` returns.
template <typename Work>
auto changeLibrary(Library& library, Version::Cause cause, Work work) {
    QStringList packPaths;
    auto result = catchFormatError([&] {
        LibraryWriter writer(library, cause);
        const auto noting = qScopeGuard([&] { packPaths = writer.changedPacks(); });
        if constexpr (std::is_void_v<std::invoke_result_t<Work, LibraryWriter&>>) {
            work(writer);
            writer.commit();
        } else {
            auto value = work(writer);
            writer.commit();
            return value;
        }
    });
    library.refresh();
    anchorProgress(library, packPaths);
    return result;
}

/// Throws a FormatError unless the library has a folder of the user's at this path that holds a pack.
const PackEntry& requireEditablePack(const Library& library, const QString& path);

} // namespace gridfire
