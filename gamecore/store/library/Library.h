#pragma once

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/io/Files.h"

#include <QHash>

namespace gridfire {

struct LibraryEntry {
    /// Unique in the library. For a broken file, the file's name.
    QString name;
    QString path;
    bool isBuiltIn = false;
    /// Why the file cannot be read. If it is set, the fields below are empty.
    std::optional<Phrase> damage;
    std::string game;
    QString author;
    QString description;
    Size size;
    int seats = 0;
    /// What it is dealt as, in a game with modes. The game owns it.
    const Keyword* role = nullptr;
    /// Changes whenever the file does.
    QString stamp;
};

/// The built-in levels and the user's own, which are the JSON files of one folder. There is no index to go stale:
/// files can be copied in by hand. A copy of a Library can work on another thread.
class Library {
public:
    /// A level to be stored under this name, in a new file if `path` is empty.
    struct Write {
        const Level* level = nullptr;
        QString name;
        QString path;
    };

    /// Reads nothing until refresh().
    explicit Library(const Catalog& catalog, QString folder = userDataFolder() + "/levels");

    const Catalog& catalog() const { return *m_catalog; }
    const QString& folder() const { return m_folder; }

    /// Reads the files that have changed since the last time.
    void refresh();

    /// The user's levels in the natural order of their names, then the built-in ones.
    const std::vector<LibraryEntry>& entries() const { return m_entries; }
    const LibraryEntry* findByName(const QString& name) const;
    const LibraryEntry* findByPath(const QString& path) const;

    /// `wanted`, or else the first free one of "wanted (2)", "wanted (3)" and so on.
    QString freeName(const QString& wanted) const;

    /// The level at `ownPath` may have it.
    Result<> checkNameIsFree(const QString& name, const QString& ownPath = {}) const;

    Result<LoadedLevel> load(const LibraryEntry& entry) const;

    /// Stores a level over the file at `path`, or in a new one, and gives the path. Refuses a name that is taken.
    Result<QString> save(const Level& level, const QString& path = {});
    Result<QString> duplicate(const LibraryEntry& entry);
    Result<QString> rename(const LibraryEntry& entry, const QString& name);

    /// Keeps other programs out, refreshes, and stores all that `plan` then asks for, or none of it. Gives the paths.
    Result<QStringList> change(const std::function<Result<std::vector<Write>>()>& plan, const Progress& progress = {});

private:
    LibraryEntry readEntry(const QString& path, bool isBuiltIn, const QString& stamp) const;
    void index(std::vector<LibraryEntry> builtIn, std::vector<LibraryEntry> own);
    Result<QStringList> store(const std::vector<Write>& writes, const Progress& progress);

    const Catalog* m_catalog;
    QString m_folder;
    /// By path, with the names that the files have, which may clash.
    QHash<QString, LibraryEntry> m_read;
    std::vector<LibraryEntry> m_entries;
    QHash<QString, std::size_t> m_indexByName;
};

/// "name (2)".
QString numberedName(const QString& name, int number);

/// A level that a user has named, and where it came from.
struct NamedLevel {
    LoadedLevel loaded;
    QString path;
};

/// The level in the file at `text`, or else the one in the library that has this name.
Result<NamedLevel> findLevel(const QString& text, Library& library);

} // namespace gridfire
