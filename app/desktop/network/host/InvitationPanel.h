#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;
class QPushButton;

namespace gridfire {

class Hosting;

/// The host's part of the lobby: the invitation, how far it is to reach, and whether it does.
class InvitationPanel final : public QFrame {
    Q_OBJECT

public:
    explicit InvitationPanel(Hosting& hosting);

private:
    QPushButton* makeReachButton(const QString& name, const QString& iconName, const QString& text,
                                 bool isOverInternet);
    void copy();
    void askForRelay();
    void refresh();

    Hosting& m_hosting;
    QPushButton* m_nearby;
    QPushButton* m_anywhere;
    QPushButton* m_relay;
    QLineEdit* m_invitation;
    QPushButton* m_copy;
    QLabel* m_sign;
    QLabel* m_summary;
    QLabel* m_advice;
    QLabel* m_outdated;
    QLabel* m_address;
};

} // namespace gridfire
