#pragma once

#include "gamecore/store/progress/Playlist.h"
#include "tests/support/Support.h"
#include "tests/support/TanksLevels.h"

#include <QDir>

namespace gridfire::test {

/// Copies a pack's folder into the library of the current home, in place of what was there. Returns its path.
inline QString putPackFolder(const PackInfo& info, const std::vector<Level>& levels, const QString& folder = "pack") {
    const QString path = userDataFolder() + "/packs/" + folder;
    QDir(path).removeRecursively();
    must(makeFolder(path + "/levels"));
    Manifest manifest{info};
    for (const Level& level : levels) {
        manifest.levels.push_back("levels/" + fileStemFor(toQString(level.name)) + ".json");
        must(saveFile(path + '/' + manifest.levels.back(), bytesOf(level)));
    }
    must(saveFile(path + "/pack.json", writeManifest(manifest)));
    return path;
}

inline Result<Playlist> readPlaylist(const QString& packPath) {
    Library library(catalog());
    library.refresh();
    return Playlist::of(*library.findPack(packPath), library);
}

/// An Arena level whose seats are walled off from each other, so that only those who drop a bomb die. Levels of
/// different names differ in more than that.
inline Level cellBlock(int starts, const std::string& name) {
    std::string row = "1";
    for (int seat = 2; seat <= starts; ++seat) {
        row += '#' + std::to_string(seat);
    }
    Level level = arenaLevel({row}, name);
    level.description = name;
    return level;
}

/// An Arena level for one, whose monster is behind a box.
inline Level soloHunt(const std::string& name) {
    Level level = arenaLevel({"1.....", "+#####", "W#####"}, name);
    level.description = name;
    return level;
}

inline Level smallMaze(const std::string& starts, const std::string& name) {
    Level level = tanksLevel({starts + "........B."});
    level.name = name;
    level.description = name;
    return level;
}

} // namespace gridfire::test
