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

/// A seat's card, with a field for the user's name. That is empty until the user has given one, since strangers get to
/// see it.
class NameCard final : public QWidget {
    Q_OBJECT

public:
    /// It shows this game's character for this team.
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
    const Theme& m_theme;
    int m_team;
    QWidget* m_portrait;
    QLineEdit* m_field;
};

} // namespace gridfire
