#pragma once

#include "editor/workshop/WatchedPack.h"

#include <QFrame>

class QLabel;

namespace gridfire {

class PackForm;

/// The pack's own tab: its description, its revision, and buttons for its commands. What is typed here is stored in
/// the pack when the typing pauses.
class PackPanel final : public QFrame {
    Q_OBJECT

public:
    /// The buttons trigger these actions, and have their object names.
    struct Commands {
        QAction* newLevel;
        QAction* addLevels;
        QAction* history;
        QAction* deleted;
        QAction* exportPack;
        QAction* play;
    };

    /// The pack must outlive the panel.
    PackPanel(WatchedPack& pack, const Commands& commands);

    /// Stores what has been typed now, and shows why if it cannot. An empty name is passed over.
    Result<> store();
    /// Gives up what could not be stored.
    void revert();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showPack();

    WatchedPack& m_pack;
    PackForm* m_form;
    QLabel* m_revision;
    QLabel* m_state;
    QLabel* m_complaint;
    QTimer m_pause;
};

} // namespace gridfire
