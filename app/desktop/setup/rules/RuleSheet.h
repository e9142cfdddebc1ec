#pragma once

#include <QDialog>

class QLabel;
class QPushButton;

namespace gridfire {

class PresetRow;
class RuleChoice;

/// All the rules that a match has in any format, and the user's own presets of them. A change holds at once.
class RuleSheet final : public QDialog {
    Q_OBJECT

public:
    /// The choice outlives it.
    RuleSheet(QWidget* parent, RuleChoice& choice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeFields();
    QLayout* makePictures();
    void explain(const QWidget& field);
    void refresh();
    /// With `replaces`, the preset that was chosen last gets the present rules, and perhaps another name.
    void askToKeep(bool replaces);
    void askToDelete();

    RuleChoice& m_choice;
    PresetRow* m_presets;
    /// The user's own preset that was chosen last, if the last was one.
    QString m_own;
    QPushButton* m_keep;
    QPushButton* m_change;
    QPushButton* m_delete;
    QLabel* m_hint;
};

} // namespace gridfire
