#pragma once

#include "gamecore/store/library/Library.h"
#include "ui/style/Dialogs.h"

namespace gridfire {

struct LibraryQuestion {
    enum class Offer : std::uint8_t {
        /// Any one pack or level.
        OneOfAll,
        /// Any number of packs and levels.
        SeveralOfAll,
        /// One of the packs that levels can be added to.
        OneEditablePack
    };

    QString title;
    QString acceptLabel;
    Offer offer = Offer::OneOfAll;
    /// A button for what the library does not have. Its action runs when the dialog has closed.
    Answer other;
};

/// Shows the library's packs and levels as pictures, with a search field, and calls back with the paths of the chosen.
void askFromLibrary(QWidget* parent, const Library& library, const LibraryQuestion& question,
                    const std::function<void(const QStringList& paths)>& onChosen);

} // namespace gridfire
