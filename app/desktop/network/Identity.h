#pragma once

#include "ui/theme/Theme.h"

#include <QLineEdit>
#include <QWidget>

/// Who the user is to others, as hosting and joining both ask it.
namespace gridfire {

/// Makes a field that begins with what was typed into it last time.
QLineEdit* makeRememberedField(const QString& name, int maxLength);
QLineEdit* makePasswordField(const QString& placeholder);
/// Puts a small caption over a field, which also names it to a screen reader.
QLayout* makeCaptioned(const QString& caption, QWidget* field);

/// A seat's card with the name and the character of the current profile. The name is empty until the user has given
/// one, since strangers get to see it. One that is typed here is the profile's name online.
class NameCard final : public QWidget {
    Q_OBJECT

public:
    /// It shows the character in this game, and in this team's colours.
    NameCard(const Game& game, int team);

    /// Returns it as the server will have it. It may be empty.
    std::string name() const;
    /// This name is not remembered.
    void setName(const QString& name) { m_field->setText(name); }
    void makeUpName();

Q_SIGNALS:
    /// Enter was pressed in the field.
    void entered();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void askWhoPlays();
    void showProfile();

    const Game& m_game;
    int m_team;
    std::string m_character;
    QWidget* m_portrait;
    QLineEdit* m_field;
};

} // namespace gridfire
