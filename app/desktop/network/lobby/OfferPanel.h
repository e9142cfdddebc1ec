#pragma once

#include <QFrame>
#include <QLabel>

class QProgressBar;
class QPushButton;

namespace gridfire {

class PackTaker;

/// Offers a guest the host's pack, and shows how far it has come. It is hidden while there is nothing to say.
class OfferPanel final : public QFrame {
    Q_OBJECT

public:
    OfferPanel(PackTaker& taker, QWidget* parent);

Q_SIGNALS:
    /// Its button has the focus, and is about to go.
    void focusLost();

private:
    void refresh();

    PackTaker& m_taker;
    QLabel* m_text;
    QLabel* m_news;
    QProgressBar* m_progress;
    /// It fetches or cancels, so that the focus can stay on it.
    QPushButton* m_button;
};

/// Says in a corner of a match how far the pack has come, for as long as it is on its way.
class PackChip final : public QLabel {
    Q_OBJECT

public:
    PackChip(const PackTaker& taker, QWidget& screen);

private:
    void refresh();

    const PackTaker& m_taker;
};

} // namespace gridfire
