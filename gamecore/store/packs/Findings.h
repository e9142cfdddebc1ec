#pragma once

#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/formats/sketch/Legend.h"
#include "gamecore/store/packs/Manifest.h"

namespace gridfire {

struct Sketch;

/// A level as it was found in a file, or why it, or another part of a pack, could not be read.
struct FoundLevel {
    /// For messages: the file, and the entry if it is a pack.
    QString source;
    /// An error names the source.
    Result<LoadedLevel> content;
    /// Set if a window should ask what its symbols mean: for a plain grid, or a Tiled map with unclear layers.
    std::shared_ptr<const Sketch> sketch;
    /// The index of its pack among the findings, unless it is a loose level.
    std::optional<std::size_t> pack;
    /// Its path from its pack's folder, or else from the top of its zip or folder.
    QString path;
    /// The LevelFormat::program of its format.
    QString program;
};

struct FoundPack {
    /// For messages: the file, and the folder within it, to which a path within the pack can be added.
    QString source;
    Manifest manifest;
    std::vector<SharedTheme> themes;
    /// It was exported with a whole library, and so may have no levels yet.
    bool isFromLibrary = false;
};

/// A file that lay among the levels, and was not taken for one.
struct SkippedFile {
    QString source;
    Phrase cause;

    /// Names the file and the cause.
    Phrase message() const { return phrase("Store", "%1: left out: %2").arg(source).arg(cause); }
};

/// All that is in a file or a folder.
struct Findings {
    std::vector<FoundPack> packs;
    /// The levels of each pack are in play order.
    std::vector<FoundLevel> levels;
    std::vector<SkippedFile> skipped;
};

struct ReadOptions {
    Progress progress;
    Legend legend;
    /// If this is set, it takes each level as soon as that is read, and the findings keep none. That saves memory.
    std::function<void(FoundLevel)> onLevel;
};

} // namespace gridfire
