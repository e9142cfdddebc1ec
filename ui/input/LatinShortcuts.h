#pragma once

#include <QObject>

namespace gridfire {

/// Makes shortcuts work on a layout without Latin letters, such as Russian. There a key counts as the one that a US
/// keyboard has in its place, and still types its own letter. Qt does this only if a Latin layout is installed too,
/// and only for a QShortcut or a QAction.
class LatinShortcuts final : public QObject {
public:
    LatinShortcuts();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
};

} // namespace gridfire
