#pragma once

#include "gamecore/model/Schema.h"
#include "gamecore/store/history/Version.h"
#include "gamecore/store/packs/Manifest.h"

namespace gridfire {

/// What the library knows of a level without reading its file again.
struct LibraryEntry {
    /// It is unique within the level's pack. That of a loose level is unique among the loose and the stock levels.
    /// For a broken file, it is the file's name.
    QString name;
    /// The level of a zipped pack has a path below that of the zip, where there is no file.
    QString path;
    bool isBuiltIn = false;
    bool isOfCampaign = false;
    /// The path and the name of its pack. Both are empty for a loose level.
    QString packPath;
    QString packName;
    /// Why the file cannot be read. If it is set, the fields below are empty, but for the stamp.
    std::optional<Phrase> damage;
    std::string game;
    QString author;
    QString description;
    std::string theme;
    Size size;
    int seats = 0;
    bool isMission = false;
    /// What it is dealt as, in a game with modes. The game owns it.
    const Keyword* role = nullptr;
    /// The name in the file, which another level may have too.
    QString writtenName;
    /// It is equal for levels that differ in nothing but their names.
    QByteArray digest;
    /// Changes whenever the file does.
    QString stamp;

    bool isLoose() const { return packPath.isEmpty(); }
    /// Whether it is one of the levels that its game comes with. Those of a built-in campaign stay within their pack.
    bool isStock() const { return isBuiltIn && !isOfCampaign; }
    /// Returns the name by which a command finds it: "PACK/LEVEL" for a level of a campaign or of the user's packs.
    QString fullName() const { return isLoose() || isStock() ? name : packName + '/' + name; }
};

/// What the library knows of a pack.
struct PackEntry {
    /// The path of its folder or its zip.
    QString path;
    bool isBuiltIn = false;
    bool isZipped = false;
    /// Whether the user is its author, and so the one who sends out its revisions.
    bool isOwn = false;
    /// Why it cannot be read. If it is set, the pack has no levels, and is named after its file.
    std::optional<Phrase> damage;
    PackInfo info;
    Ledger ledger;
    /// In play order. Broken files are among them.
    std::vector<LibraryEntry> levels;
    /// There is one for each level that the manifest lists in vain.
    std::vector<Phrase> warnings;
    /// The path of its manifest within its folder.
    QString manifestPath;
    /// When any of its files was last written.
    QDateTime modified;
    /// Changes whenever any of its files does.
    QString stamp;

    QString name() const { return QString::fromStdString(info.name); }
    /// Returns the name of its folder or its zip, which no other pack has.
    QString fileName() const { return path.section('/', -1); }
    /// Returns the folder within its own that holds the manifest: nothing, or a path that ends with a slash.
    QString innerFolder() const { return manifestPath.left(manifestPath.lastIndexOf('/') + 1); }
    /// Returns the path that its manifest gives for one of its levels.
    QString listedPathOf(const LibraryEntry& level) const {
        return level.path.mid(path.size() + 1 + innerFolder().size());
    }
    /// Returns a manifest that lists all its levels.
    Manifest manifest() const;
    /// Returns null if it has no level with this name.
    const LibraryEntry* findLevel(const QString& name) const;
};

Subject subjectOf(const LibraryEntry& level);
inline Subject subjectOf(const PackEntry& pack) {
    return {pack.fileName(), {}};
}

} // namespace gridfire
