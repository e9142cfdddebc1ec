#pragma once

#include "gamecore/store/library/Scanner.h"

namespace gridfire {

inline constexpr const char* builtInCampaignPath = ":/levels/campaign";

/// The built-in packs, and the user's packs and loose levels. There is no index to go stale, so files can be copied in
/// by hand. A copy of a Library can work on another thread.
///
/// This class only reads. LevelChanges.h, PackChanges.h, Import.h and Versions.h change the library.
class Library {
public:
    /// Reads nothing until refresh().
    explicit Library(const Catalog& catalog, QString root = userDataFolder(), HistoryLimits historyLimits = {});

    const Catalog& catalog() const { return *m_catalog; }
    const QString& root() const { return m_root; }
    QString levelsFolder() const { return m_root + "/levels"; }
    QString packsFolder() const { return m_root + "/packs"; }
    QString historyFolder() const { return m_root + "/.history"; }
    const HistoryLimits& historyLimits() const { return m_historyLimits; }

    /// Reads the files that have changed since the last time. References to entries do not outlast it.
    void refresh();
    /// The next refresh reads this level or pack again, even if it was rewritten too quickly for its date to change.
    void forget(const QString& path);

    /// The user's packs in the natural order of their names, and then the built-in ones.
    const std::vector<PackEntry>& packs() const { return m_packs; }
    /// The loose levels in the natural order of their names, and then the levels of each pack.
    const std::vector<LibraryEntry>& entries() const { return m_entries; }

    // Each of these returns null if there is none.
    /// Finds a loose or a stock level.
    const LibraryEntry* findByName(const QString& name) const;
    const LibraryEntry* findByPath(const QString& path) const;
    const PackEntry* findPack(const QString& path) const;
    /// Finds the pack that a level at this path is in, or would be in.
    const PackEntry* packOf(const QString& levelPath) const;

    /// Returns `wanted`, or else the first free one of "wanted (2)", "wanted (3)" and so on. Without the path of a
    /// pack, the name is for a loose level.
    QString freeName(const QString& wanted, const QString& packPath = {}) const;
    /// The level at `ownPath` may have the name. It is checked within that level's pack, unless another is given.
    Result<> checkNameIsFree(const QString& name, const QString& ownPath = {}, const QString& packPath = {}) const;

    /// The level comes with its pack's theme, if it uses one.
    Result<LoadedLevel> load(const LibraryEntry& entry) const;
    /// Returns those that can be read.
    static std::vector<SharedTheme> themesOf(const PackEntry& pack);

private:
    void refreshPacks();
    const LibraryEntry* findNamesake(const QString& name, const QString& packPath) const;
    SharedTheme themeOf(const PackEntry& pack, const std::string& name) const;

    const Catalog* m_catalog;
    QString m_root;
    HistoryLimits m_historyLimits;
    Scanner m_scanner;
    std::vector<PackEntry> m_packs;
    std::vector<LibraryEntry> m_entries;
    QHash<QString, std::size_t> m_indexByName;
    QHash<QString, std::size_t> m_indexByPath;
    /// The last few themes that levels have needed, by their packs' stamps and their names.
    mutable QHash<QString, SharedTheme> m_recentThemes;
};

/// A level that a user has named, and where it came from.
struct NamedLevel {
    LoadedLevel loaded;
    QString path;
};

} // namespace gridfire
