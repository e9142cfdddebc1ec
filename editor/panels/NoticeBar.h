#pragma once

#include "ui/style/Dialogs.h"

#include <QFrame>

class QLabel;

namespace gridfire {

/// A line of news with buttons, which stays until it is answered and holds nobody up.
class NoticeBar final : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void say(const QString& text, const std::vector<Answer>& answers);

private:
    QLabel* m_text;
    QList<QWidget*> m_buttons;
};

} // namespace gridfire
