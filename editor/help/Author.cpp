#include "editor/help/Author.h"

#include "gamecore/store/io/Settings.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QVBoxLayout>

namespace gridfire {
namespace {

constexpr const char* authorKey = "editor/author";
constexpr int maxAuthorLetters = 60;

struct Author {
    Q_DECLARE_TR_FUNCTIONS(Author)
};

FormDialog* openAuthorDialog(QWidget* parent, const QString& note) {
    auto* edit = new QLineEdit(authorName());
    edit->setObjectName("author");
    edit->setAccessibleName(Author::tr("Your name"));
    edit->setMaxLength(maxAuthorLetters);
    edit->selectAll();
    auto* form = new QVBoxLayout;
    form->addWidget(makeWrappedLabel(Author::tr("Which name should your levels and packs show as their author?")));
    form->addWidget(edit);
    form->addWidget(makeWrappedLabel(note, "dim"));
    auto* dialog = new FormDialog(parent, Author::tr("Your name"), form, Author::tr("OK"), [edit] {
        setAuthorName(edit->text());
        return Result<>();
    });
    edit->setFocus();
    dialog->open();
    return dialog;
}

} // namespace

QString authorName() {
    return UserSettings().value(authorKey).toString().simplified();
}

void setAuthorName(const QString& name) {
    UserSettings().setValue(authorKey, name.simplified());
}

void withAuthorName(QWidget* parent, const std::function<void(const QString& name)>& then) {
    if (UserSettings().contains(authorKey)) {
        then(authorName());
        return;
    }
    const FormDialog* dialog =
        openAuthorDialog(parent, Author::tr("You are asked only once. The editor's Help menu lets you change it."));
    dialog->findChild<QPushButton*>("cancel")->setText(Author::tr("No name"));
    QObject::connect(dialog, &QDialog::rejected, parent, [] { setAuthorName({}); });
    // Queued, so that the dialog has gone before the next one opens.
    QObject::connect(dialog, &QDialog::finished, parent, [then] { then(authorName()); }, Qt::QueuedConnection);
}

void askToChangeAuthorName(QWidget* parent) {
    openAuthorDialog(parent, Author::tr("Levels and packs that you have already made keep their authors."));
}

} // namespace gridfire
