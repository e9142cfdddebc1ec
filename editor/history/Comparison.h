#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/model/Level.h"

#include <QStringList>

#include <functional>

namespace gridfire {

/// Reads a level only when it is to be drawn, so that thousands can be listed.
using LevelSource = std::function<Result<Level>()>;

/// Two versions of a level, or one alone, with what is to be said about them.
struct Comparison {
    struct Side {
        /// Says whose version it is, such as "Yours".
        QString caption;
        /// A side without a source is not shown. The cause of a failure is shown in place of the picture.
        LevelSource source;
    };

    QString title;
    QString explanation;
    Side before;
    Side after;
    /// These lines come before the differences that are found between the two levels.
    QStringList notes;
    /// It is set if the subject is not a level, so that a level on either side only illustrates it. The icon is shown
    /// if neither side is.
    QString iconName;
};

} // namespace gridfire
