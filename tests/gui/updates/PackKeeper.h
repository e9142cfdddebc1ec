#pragma once

#include "gamecore/store/import/Import.h"
#include "gamecore/store/library/Export.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/library/PackChanges.h"
#include "tests/support/Support.h"

namespace gridfire::test {

/// Returns a small level whose middle row is this.
inline Level corridor(const std::string& name, const std::string& row = "#1...2#") {
    return arenaLevel({std::string(row.size(), '#'), row, std::string(row.size(), '#')}, name);
}

/// Somebody's library with one pack, which a test changes behind the scenes.
class PackKeeper {
public:
    explicit PackKeeper(const QString& root = userDataFolder()) : library(catalog(), root) {}

    void create(const std::vector<Level>& levels, const std::string& name = "Trip") {
        must(createPack(library, {.name = name, .author = "Ada", .description = "Up the hill."}, levels));
    }

    void receive(const QString& file) {
        Delivery delivery(catalog());
        delivery.read(file);
        must(importDelivery(library, delivery));
    }

    QString send(const QString& file) {
        must(exportPack(library, QString(pack().path), file));
        return file;
    }

    const PackEntry& pack() {
        library.refresh();
        return library.packs().front();
    }

    QString pathOf(const QString& name) { return pack().findLevel(name)->path; }
    void redraw(const QString& name, const std::string& row) {
        must(storeLevel(library, corridor(name.toStdString(), row), pathOf(name)));
    }

    /// Returns the name and the middle row of the terrain for each level of the pack, such as "A #..+..#".
    QStringList levels() {
        QStringList found;
        for (const LibraryEntry& entry : pack().levels) {
            found.push_back(entry.name + ' ' + toQString(rowsOf(must(library.load(entry)).level.terrain).at(1)));
        }
        return found;
    }

    Library library;
};

} // namespace gridfire::test
