#pragma once

#include "app/desktop/network/join/Destination.h"
#include "gamecore/match/Match.h"
#include "gamecore/store/library/Library.h"
#include "ui/view/ViewKind.h"

namespace gridfire {

/// What the command line of `gridfire` asks for.
struct Request {
    struct Launch {
        /// The file to open, if there is one.
        QString path;
        /// The file goes to the editor, which has to ask the user something first.
        bool isForEditor = false;
    };

    struct EditPack {
        QString path;
    };

    /// The program opens the launcher, the editor with this level or pack, or this match, or joins a server.
    std::variant<Launch, NamedLevel, EditPack, Match, Destination> what;
    std::optional<Seed> seed;
    std::optional<ViewKind> view;
};

/// It needs no display. It throws an EarlyExit or a UsageError if no window is to be opened.
Request readRequest(const QStringList& arguments, Library& library);

} // namespace gridfire
