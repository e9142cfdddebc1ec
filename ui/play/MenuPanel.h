#pragma once

#include "ui/style/Dialogs.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace gridfire {

/// A card with a title and a column of buttons, over its dimmed parent.
class MenuPanel final : public QWidget {
    Q_OBJECT

public:
    /// `content` may be null. The first answer is the main one, and has the focus. One without an action
    /// only says what the players are waiting for.
    MenuPanel(QWidget* parent, const QString& title, QWidget* content, const std::vector<Answer>& answers);

    QString title() const;
    /// Shows a line under the buttons, such as "Saved".
    void setNote(const QString& note);
    /// Shows that keys do not work the buttons yet.
    void setButtonsDimmed(bool areDimmed);
    /// Puts this beside the card, and as high.
    void addAside(QWidget* widget);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_note;
    QHBoxLayout* m_row;
    std::vector<QWidget*> m_buttons;
};

} // namespace gridfire
