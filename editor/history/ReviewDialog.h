#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace gridfire {

/// The frame that the import preview and the history share: a heading with an icon, a body, and a row of buttons at the
/// bottom. It deletes itself when it is closed.
class ReviewDialog : public QDialog {
protected:
    ReviewDialog(QWidget* parent, const QString& title);

    /// A text that is empty takes no room.
    void setHeading(const QString& iconName, const QString& name, const QString& badge, const QString& facts);
    /// `extras` goes to the left of the two buttons, and may be null.
    void layOut(QLayout* body, QWidget* extras, QPushButton* dismiss, QPushButton* primary);

private:
    QLabel* m_icon;
    QLabel* m_name;
    QLabel* m_badge;
    QLabel* m_facts;
};

} // namespace gridfire
