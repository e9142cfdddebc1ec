#pragma once

#include "ui/style/Dialogs.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLayout;

namespace gridfire {

/// A card with a title and a column of buttons, over its dimmed parent.
class MenuPanel final : public QWidget {
    Q_OBJECT

public:
    /// A card at the side is narrow and lies over the HUD, so that the board stays in view.
    enum class Place : std::uint8_t { Middle, Side };
    static constexpr int sideWidth = 204;

    /// `content` may be null. The first answer is the main one, and has the focus. One without an action
    /// only says what the players are waiting for.
    MenuPanel(QWidget* parent, const QString& title, QWidget* content, const std::vector<Answer>& answers,
              Place place = Place::Middle);

    QString title() const;
    /// Shows a line under the buttons, such as "Saved".
    void setNote(const QString& note);
    /// Shows that keys do not work the buttons yet.
    void setButtonsDimmed(bool areDimmed);
    /// Puts this beside the card, and as high. Beside a card at the side, it goes along the foot of the parent.
    void addAside(QWidget* widget);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeButtons(const std::vector<Answer>& answers, int contentHeight);

    Place m_place;
    QLabel* m_title;
    QLabel* m_note;
    QHBoxLayout* m_row;
    std::vector<QWidget*> m_buttons;
};

} // namespace gridfire
