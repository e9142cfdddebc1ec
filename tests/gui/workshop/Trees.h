#pragma once

#include "editor/workshop/LevelStrip.h"
#include "gamecore/store/import/Import.h"
#include "gamecore/store/library/Export.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/library/PackChanges.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/PackWork.h"

namespace gridfire::test {

inline Level grove(const std::string& name, const std::string& lowerRow = "....2") {
    return arenaLevel({"1....", lowerRow}, name);
}

/// A home whose library has the user's own pack "Trees", with the levels Ash, Birch and Cedar.
struct Trees {
    /// The library as it is on the disk now.
    static Library library() {
        Library now(catalog());
        now.refresh();
        return now;
    }

    static QString create() {
        Library now = library();
        return must(createPack(now, {"Trees", "Ann"}, {grove("Ash"), grove("Birch"), grove("Cedar")}));
    }

    static NamedLevel stored(const QString& name) {
        Library now = library();
        return must(findLevel(name, now));
    }

    static void import(const QString& file) {
        Library now = library();
        Delivery delivery(catalog());
        delivery.read(file);
        must(importDelivery(now, delivery));
    }

    PackEntry entry() const { return *library().findPack(path); }

    QString storedNames() const {
        QStringList names;
        std::ranges::transform(entry().levels, std::back_inserter(names), &LibraryEntry::name);
        return names.join(' ');
    }

    EditorWindow& open() {
        EditorWindow* window = EditorWindow::openPack(path, program->library, program->context);
        activate(*window);
        return *window;
    }

    Home home;
    QString path = create();
    std::optional<Program> program{std::in_place};
};

inline void control(Qt::Key key) {
    press(key, Qt::ControlModifier);
}

inline std::string topRowOf(const Level& level) {
    return rowsOf(level.terrain).front();
}

inline const Level& shownLevel() {
    return shown<EditorWindow>().document().level();
}

inline ThumbnailView::Card cardAt(int row) {
    return shown<LevelStrip>().cardAt(row);
}

} // namespace gridfire::test
