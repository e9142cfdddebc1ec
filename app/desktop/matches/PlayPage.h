#pragma once

#include "gamecore/base/Phrase.h"

#include <QWidget>

namespace gridfire {

/// A page of the launcher that may have a match on it, and so is not simply closed.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    /// Keeps what can be kept of the match, and then calls `then`. Where something would be lost, it asks first.
    virtual void leave(const std::function<void()>& then) = 0;
    /// Keeps what can be kept of the match now, and asks nothing.
    virtual Result<> keepWork() = 0;

Q_SIGNALS:
    void closed();
};

} // namespace gridfire
