#pragma once

#include <QColor>
#include <QWidget>

class QPushButton;

namespace gridfire {

/// A colour that may also be left unset. Its buttons are named NAME and NAME.clear.
class ColourField final : public QWidget {
    Q_OBJECT

public:
    /// `title` heads the dialog, and `unsetLabel` says what having no colour means.
    ColourField(const QString& name, QString title, QString unsetLabel);

    /// An invalid colour is none. The dialog then begins with `suggestion`.
    void showColour(const QColor& colour, const QColor& suggestion);

Q_SIGNALS:
    /// The user has moved to this colour in the dialog, but has not yet chosen it.
    void tried(const QColor& colour);
    void trialEnded();
    void chosen(const QColor& colour);

private:
    void askForColour();

    QString m_title;
    QString m_unsetLabel;
    QColor m_initial;
    QPushButton* m_swatch;
    QPushButton* m_clear;
};

} // namespace gridfire
