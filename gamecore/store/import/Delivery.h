#pragma once

#include "gamecore/store/import/OnConflict.h"
#include "gamecore/store/packs/Findings.h"
#include "gamecore/store/packs/Pack.h"

namespace gridfire {

/// A level that is to be imported, or a file that cannot be.
struct Arrival {
    /// For messages: the file, and the entry if it is a pack.
    QString source;
    /// An error names the source.
    Result<LevelText> text;
    /// The first says so if the level is unfinished.
    std::vector<Phrase> warnings;
    /// Set while a window could still ask what its symbols mean.
    std::shared_ptr<const Sketch> sketch;
    /// The index of its pack in the delivery, unless it is a loose level, and its path there.
    std::optional<std::size_t> pack;
    QString path;
    /// It counts only where the level is imported as a loose one.
    OnConflict onConflict = OnConflict::KeepBoth;
    bool isMission = false;
    /// The LevelFormat::program of its format.
    QString program;
};

struct IncomingPack {
    FoundPack found;
    /// What is wrong with its manifest and its themes. Each names its file.
    std::vector<Phrase> warnings;
    /// Replace also lets an earlier revision take the place of a later one.
    OnConflict onConflict = OnConflict::KeepBoth;
    /// The user's choices for single changes, by PackChange::key. They go before `onConflict`.
    std::map<QString, OnConflict> choices;
    /// The user has made it of loose levels.
    bool isGathered = false;
};

/// All that has been read for one import, and what the user wants done with it.
class Delivery {
public:
    explicit Delivery(const Catalog& catalog) : m_catalog(&catalog) {}

    /// Adds what is in a file or a folder. One that cannot be read at all becomes one arrival with an error.
    void read(const QString& path, const Progress& progress = {}, const Legend& legend = {});
    /// Adds a loose level that came in some other way.
    void add(const QString& source, LoadedLevel loaded);
    /// Adds the levels of a match. If any has a theme of its own, they come as a pack, since only a pack can hold that.
    void add(const std::vector<Level>& matchLevels);
    /// Gives an arrival the level that its sketch has become, now that the user has explained that.
    void settle(std::size_t index, Result<LoadedLevel> content);
    /// Returns the name of the other game, if there are many loose levels and all are its. Those would swamp the
    /// user's own, so they are best gathered.
    std::optional<QString> collectionName() const;
    /// Makes one pack of all the loose levels that can be read. A collection is put in the order of its files' names,
    /// so that it makes the same pack whether it came as a folder, a zip or a list of files.
    void gatherLooseLevels(PackInfo info);
    /// Makes this choice for every level and every pack.
    void setOnConflict(OnConflict onConflict);

    std::vector<Arrival> levels;
    std::vector<IncomingPack> packs;
    std::vector<SkippedFile> skipped;

private:
    Arrival arrivalOf(FoundLevel found) const;

    const Catalog* m_catalog;
};

} // namespace gridfire
