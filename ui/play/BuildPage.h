#pragma once

#include "gamecore/match/Feed.h"
#include "ui/input/Devices.h"

#include <QWidget>

namespace gridfire {

/// Lists all that each seat's character has, with what each thing does.
class BuildPage final : public QWidget {
    Q_OBJECT

public:
    /// It shows the feed's scene as that is now.
    BuildPage(const Feed& feed, const Devices& devices);

Q_SIGNALS:
    void closed();
};

} // namespace gridfire
