#pragma once

#include "gamecore/net/Client.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace gridfire {

/// Asks the host about the oldest applicant, in a corner of the page, over the lobby or the match. While a match
/// runs it cannot take the focus, so no key of play reaches it: the mouse and two function keys answer.
class ApplicantBanner final : public QFrame {
    Q_OBJECT

public:
    ApplicantBanner(net::Client& client, QWidget& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* makeAnswer(const QString& name, const QString& label, Qt::Key key, bool isLetIn);
    void followLobby();
    void refresh();
    void setAnswerable(bool isAnswerable);
    void place();

    net::Client& m_client;
    std::optional<net::ApplicantId> m_shown;
    QLabel* m_question;
    QLabel* m_details;
    QPushButton* m_yes;
    QPushButton* m_no;
    /// A new question cannot be answered at once, or a click that was meant for the last one could let a stranger in.
    QTimer m_readingTime;
};

} // namespace gridfire
