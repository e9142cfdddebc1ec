#pragma once

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/formats/sketch/Legend.h"
#include "gamecore/store/io/Files.h"

/// The pack format of docs/formats.md.
namespace gridfire {

struct Sketch;

inline constexpr int packFormat = 1;
inline constexpr int maxPackLevels = 5000;
inline constexpr int maxPackMiB = 256;
inline constexpr const char* manifestName = "pack.json";

struct PackInfo {
    std::string name;
    std::string author;
    std::string description;
};

/// A level as it was found in a file, or why it could not be read.
struct FoundLevel {
    /// For messages: the file, and the entry if it is a pack.
    QString source;
    /// An error names the source.
    Result<LoadedLevel> content;
    /// Set if a window should ask what its symbols mean: for a plain grid, or a Tiled map with unclear layers.
    std::shared_ptr<const Sketch> sketch;
};

/// A file that lay among the levels, and was not taken for one.
struct SkippedFile {
    QString source;
    Phrase cause;

    /// Names the file and the cause.
    Phrase message() const;
};

struct Pack {
    PackInfo info;
    /// In play order.
    std::vector<FoundLevel> levels;
    std::vector<SkippedFile> skipped;
};

/// Reads a pack, or a zip of levels and packs as people make them. Fails as a whole if the archive is damaged or over a
/// limit; a bad level in a sound archive fails alone.
Result<Pack> readPack(QFile& file, const Catalog& catalog, const Progress& progress = {}, const Legend& legend = {});
/// Reads a folder as readPack would read a zip of it.
Result<Pack> readPackFolder(const QString& path, const Catalog& catalog, const Progress& progress = {},
                            const Legend& legend = {});

/// The same levels give the same bytes. A pack without a name takes that of its first level.
Result<> savePack(const QString& path, PackInfo info, const std::vector<Level>& levels, const Catalog& catalog,
                  const Progress& progress = {});

bool hasPackEnding(const QString& path);
/// Whether a file with this name, which begins with these bytes, is to be read as a pack.
bool isPack(const QString& name, const QByteArray& head);

Phrase tooManyLevels(long long count);

} // namespace gridfire
