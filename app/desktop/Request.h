#pragma once

#include "app/common/Program.h"
#include "gamecore/match/Match.h"
#include "gamecore/store/library/Library.h"
#include "ui/view/ViewKind.h"

namespace gridfire {

/// What the command line of `gridfire` asks for.
struct Request {
    struct Launch {
        /// Empty, or a file to open.
        QString path;
        /// The file goes to the editor, once the user has said what its symbols mean.
        bool isForEditor = false;
    };

    /// The launcher, the editor with this level, or this match; or just to end with this status.
    std::variant<Launch, NamedLevel, Match, ExitStatus> what;
    std::optional<Seed> seed;
    std::optional<ViewKind> view;
};

/// Needs no display. It has printed whatever there is to say.
Request readRequest(const QStringList& arguments, Library& library);

} // namespace gridfire
