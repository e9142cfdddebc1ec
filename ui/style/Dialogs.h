#pragma once

#include "gamecore/store/io/Files.h"

#include <QDialog>

/// Dialogs that return at once and call back, so that no event loop runs inside another. All text is plain.
namespace gridfire {

void showError(QWidget* parent, const QString& title, const Phrase& cause);

struct Answer {
    /// The button's object name.
    QString name;
    QString label;
    std::function<void()> action;
};

/// The first answer is the default. Cancel is added, and does nothing.
void ask(QWidget* parent, const QString& title, const QString& question, const std::vector<Answer>& answers);

/// Asks before something that cannot be undone. Cancel is the default, so a stray Enter loses nothing.
void confirmLoss(QWidget* parent, const QString& title, const QString& question, const Answer& answer);

/// A form with a button that does something, and Cancel. It stays open, and shows why, for as long as that fails.
class FormDialog final : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, QLayout* form, const QString& acceptLabel,
               std::function<Result<>()> onAccept);
};

void askName(QWidget* parent, const QString& title, const QString& prompt, const QString& name,
             const std::function<Result<>(const QString&)>& onName);

/// Asks, and moves the files to the trash; `name` is for a single one. Where there is no trash, it asks again before
/// it deletes for good. `onChanged` follows whatever was done.
void askToTrash(QWidget* parent, const QString& name, const QStringList& paths, const std::function<void()>& onChanged);

void askFilesToOpen(QWidget* parent, const QString& title, const QString& filter,
                    const std::function<void(const QStringList&)>& onChosen);
/// Suggests `stem` as the name. The path that is chosen has an ending of one of the filters: the one that was typed, or
/// else that of the chosen filter. If a file is there already, the user has agreed to replace it.
void askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& stem,
                   const std::function<void(const QString&)>& onChosen);

/// Runs `work` on another thread, and then `onDone` on this one. Work that takes a while shows a bar and Cancel.
void runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work,
                     const std::function<void()>& onDone);

} // namespace gridfire
