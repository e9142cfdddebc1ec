#include "ui/style/Dialogs.h"

#include "gamecore/store/io/Settings.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFutureWatcher>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace gridfire {
namespace {

constexpr const char* lastFolderKey = "files/lastFolder";
constexpr int maxMessageLetters = 600;
constexpr int minFormWidth = 380;

QMessageBox* makeBox(QWidget* parent, const QString& iconName, const QString& title, const QString& text) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setIconPixmap(icon(iconName).pixmap({40, 40}, box->devicePixelRatio()));
    box->setWindowTitle(title);
    // The cause comes last, so a text that is too long loses its middle.
    constexpr int half = maxMessageLetters / 2;
    box->setText(text.size() > maxMessageLetters ? text.left(half) + u'…' + text.right(half) : text);
    return box;
}

QPushButton* addAnswer(QMessageBox& box, const Answer& answer, QMessageBox::ButtonRole role) {
    QPushButton* button = box.addButton(answer.label, role);
    button->setObjectName(answer.name);
    // Once the box has gone, so that the action can open another or close the window.
    QObject::connect(button, &QPushButton::clicked, box.parentWidget(), answer.action, Qt::QueuedConnection);
    return button;
}

QPushButton* addCancel(QMessageBox& box) {
    QPushButton* button = box.addButton(QMessageBox::Cancel);
    button->setObjectName("cancel");
    return button;
}

/// ".gfpack" and ".zip" of "Pack (*.gfpack *.zip)".
QStringList endingsIn(const QString& filter) {
    static const QRegularExpression pattern(R"(\*(\.\w+))");
    QStringList endings;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filter)) {
        endings.push_back(match.captured(1));
    }
    return endings;
}

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filter) {
    auto* dialog =
        new QFileDialog(parent, title, UserSettings().value(lastFolderKey, QDir::homePath()).toString(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog, [](const QStringList& paths) {
        UserSettings().setValue(lastFolderKey, QFileInfo(paths.value(0)).path());
    });
    return dialog;
}

void askToDeleteForGood(QWidget* parent, const Phrase& cause, const QStringList& paths,
                        const std::function<void()>& onChanged) {
    const auto remove = [=] {
        for (const QString& path : paths) {
            if (QFile file(path); !file.remove()) {
                showError(parent, FormDialog::tr("Not deleted"),
                          inFile(path, Phrase::literal(file.errorString().toStdString())));
                break;
            }
        }
        onChanged();
    };
    confirmLoss(parent, FormDialog::tr("Delete"),
                FormDialog::tr("%1\n\nDelete %n file(s) for good?", nullptr, static_cast<int>(paths.size()))
                    .arg(translate(cause)),
                {"delete", FormDialog::tr("Delete for good"), remove});
}

} // namespace

void askToTrash(QWidget* parent, const QString& name, const QStringList& paths,
                const std::function<void()>& onChanged) {
    const auto trash = [=] {
        for (qsizetype index = 0; index < paths.size(); ++index) {
            if (const Result<> trashed = trashFile(paths[index]); !trashed) {
                askToDeleteForGood(parent, trashed.error(), paths.mid(index), onChanged);
                break;
            }
        }
        onChanged();
    };
    const QString question =
        paths.size() == 1 ? FormDialog::tr("Move \"%1\" to the trash?").arg(shortened(name))
                          : FormDialog::tr("Move %n file(s) to the trash?", nullptr, static_cast<int>(paths.size()));
    ask(parent, FormDialog::tr("Delete"), question, {{"trash", FormDialog::tr("Move to the trash"), trash}});
}

void showError(QWidget* parent, const QString& title, const Phrase& cause) {
    QMessageBox* box = makeBox(parent, "error", title, translateSentence(cause));
    box->addButton(QMessageBox::Ok)->setObjectName("ok");
    box->open();
}

void ask(QWidget* parent, const QString& title, const QString& question, const std::vector<Answer>& answers) {
    QMessageBox* box = makeBox(parent, "help", title, question);
    for (const Answer& answer : answers) {
        QPushButton* button = addAnswer(*box, answer, QMessageBox::AcceptRole);
        if (box->defaultButton() == nullptr) {
            box->setDefaultButton(button);
        }
    }
    addCancel(*box);
    box->open();
}

void confirmLoss(QWidget* parent, const QString& title, const QString& question, const Answer& answer) {
    QMessageBox* box = makeBox(parent, "help", title, question);
    addAnswer(*box, answer, QMessageBox::DestructiveRole);
    box->setDefaultButton(addCancel(*box));
    box->open();
}

FormDialog::FormDialog(QWidget* parent, const QString& title, QLayout* form, const QString& acceptLabel,
                       std::function<Result<>()> onAccept)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QLabel* complaint = makeWrappedLabel({}, "alert");
    complaint->setObjectName("complaint");
    complaint->hide();
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(QDialogButtonBox::Cancel)->setObjectName("cancel");
    QPushButton* acceptButton = buttons->addButton(acceptLabel, QDialogButtonBox::AcceptRole);
    acceptButton->setObjectName("accept");
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    // Not a minimum width, which would let the dialog be narrower than its texts need.
    layout->addStrut(minFormWidth);
    layout->addLayout(form, 1);
    layout->addWidget(complaint);
    layout->addWidget(buttons);
    acceptButton->setDefault(true);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, complaint, onAccept = std::move(onAccept)] {
        if (const Result<> done = onAccept(); !done) {
            complaint->setText(shortened(translateSentence(done.error()), maxMessageLetters));
            complaint->show();
            resize(size().expandedTo(sizeHint()));
        } else {
            accept();
        }
    });
}

void askName(QWidget* parent, const QString& title, const QString& prompt, const QString& name,
             const std::function<Result<>(const QString&)>& onName) {
    auto* edit = new QLineEdit(name);
    edit->setObjectName("name");
    edit->selectAll();
    auto* form = new QVBoxLayout;
    form->addWidget(makeWrappedLabel(prompt));
    form->addWidget(edit);
    auto* dialog = new FormDialog(parent, title, form, FormDialog::tr("OK"), [edit, onName] {
        const QString typed = edit->text().trimmed();
        return typed.isEmpty() ? failure(phrase("Dialogs", "type a name")) : onName(typed);
    });
    edit->setFocus();
    dialog->open();
}

void askFilesToOpen(QWidget* parent, const QString& title, const QString& filter,
                    const std::function<void(const QStringList&)>& onChosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filter + ";;" + FormDialog::tr("All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, onChosen, Qt::QueuedConnection);
    dialog->open();
}

// The ending is added here and not by Qt, which under GTK adds it after the question about overwriting.
void askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& stem,
                   const std::function<void(const QString&)>& onChosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // GTK leaves the name alone when another filter is chosen, so an ending in it would overrule that choice.
    dialog->selectFile(filter.contains(";;") ? stem : stem + endingsIn(filter).value(0));
    const auto finish = [=](const QString& typed, const QString& chosenFilter) {
        const bool hasEnding = endingsIn(filter).contains('.' + QFileInfo(typed).suffix(), Qt::CaseInsensitive);
        const QString path = hasEnding ? typed : typed + endingsIn(chosenFilter + filter).value(0);
        if (hasEnding || !QFileInfo::exists(path)) {
            onChosen(path);
            return;
        }
        confirmLoss(parent, title, FormDialog::tr("\"%1\" already exists. Replace it?").arg(QFileInfo(path).fileName()),
                    {"replace", FormDialog::tr("Replace"), [onChosen, path] { onChosen(path); }});
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& typed) {
        QMetaObject::invokeMethod(
            parent, [=, chosenFilter = dialog->selectedNameFilter()] { finish(typed, chosenFilter); },
            Qt::QueuedConnection);
    });
    dialog->open();
}

void runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work,
                     const std::function<void()>& onDone) {
    constexpr int quietMilliseconds = 300;
    auto* dialog = new QProgressDialog(label, FormDialog::tr("Cancel"), 0, 0, parent);
    dialog->setWindowTitle(label);
    dialog->setWindowModality(Qt::WindowModal);
    dialog->setMinimumDuration(quietMilliseconds);
    dialog->setValue(0);
    auto* watcher = new QFutureWatcher<void>(parent);
    QObject::connect(watcher, &QFutureWatcherBase::progressRangeChanged, dialog, &QProgressDialog::setRange);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, dialog, &QProgressDialog::setValue);
    // Not the future's own cancel, which could keep `work` from running at all, and so from reporting.
    const auto isCancelled = std::make_shared<std::atomic<bool>>(false);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, [isCancelled] { *isCancelled = true; });
    QObject::connect(watcher, &QFutureWatcherBase::finished, parent, [=] {
        dialog->reset();
        dialog->deleteLater();
        watcher->deleteLater();
        onDone();
    });
    watcher->setFuture(QtConcurrent::run([work, isCancelled](QPromise<void>& promise) {
        work([&](int done, int total) {
            promise.setProgressRange(0, total);
            promise.setProgressValue(done);
            return !*isCancelled;
        });
    }));
}

} // namespace gridfire
