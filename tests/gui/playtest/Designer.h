#pragma once

#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"

namespace gridfire::test {

/// One run of the program in an empty home, for tests that work in the editor.
struct Designer {
    /// Takes a path, or a level's name.
    void open(const QString& level) {
        activate(*EditorWindow::open(must(findLevel(level, program.library)), program.library, program.context));
    }
    static const Level& level() { return shown<EditorWindow>().document().level(); }

    Home home;
    Program program;
};

} // namespace gridfire::test
