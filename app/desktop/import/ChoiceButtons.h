#pragma once

#include "app/desktop/import/PreviewItem.h"

#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

namespace gridfire {

/// A label, and the buttons Keep both, Take theirs and Keep mine, for one choice or for several at once.
class ChoiceButtons final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    /// The object names of the buttons end with `suffix`.
    ChoiceButtons(const QString& suffix, const std::function<void(OnConflict)>& onAnswer);

    /// A button is shown if any of the choices offers it, and is on if all of those have it. Without choices, the whole
    /// widget hides.
    void showChoices(const QString& label, const std::vector<ImportChoice>& choices);

private:
    static QString labelOf(OnConflict answer, ImportChoice::Kind kind);

    QLabel* m_label;
    std::map<OnConflict, QPushButton*> m_buttons;
};

} // namespace gridfire
