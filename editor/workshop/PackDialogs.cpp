#include "editor/workshop/PackDialogs.h"

#include "editor/help/Author.h"
#include "editor/workshop/LibraryChooser.h"
#include "editor/workshop/PackForm.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/library/PackChanges.h"
#include "gamecore/store/packs/Pack.h"
#include "ui/style/Boxes.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

struct PackDialogs {
    Q_DECLARE_TR_FUNCTIONS(PackDialogs)
};

std::shared_ptr<Library> freshCopyOf(const Library& library) {
    auto copy = std::make_shared<Library>(library);
    copy->refresh();
    return copy;
}

void openNewPackForm(QWidget* parent, const std::shared_ptr<Library>& library, const std::vector<Level>& levels,
                     const QString& author, const OnPack& onCreated) {
    const PackInfo suggestion{freePackName(PackDialogs::tr("My pack"), *library).toStdString(), author.toStdString()};
    auto* form = new PackForm(suggestion);
    const auto create = [=]() -> Result<> {
        const Result<QString> path = createPack(*library, form->appliedTo(suggestion), levels);
        if (!path) {
            return failure(path.error());
        }
        QMetaObject::invokeMethod(parent, [onCreated, path] { onCreated(*path); }, Qt::QueuedConnection);
        return {};
    };
    auto* dialog =
        new FormDialog(parent, PackDialogs::tr("New pack"), makeColumn({form}), PackDialogs::tr("Create"), create);
    // With this reason, the suggested name is selected, and typing replaces it.
    form->setFocus(Qt::TabFocusReason);
    dialog->open();
}

} // namespace

void askNewPack(QWidget* parent, const Library& library, std::vector<Level> levels, OnPack onCreated) {
    withAuthorName(parent,
                   [parent, own = freshCopyOf(library), levels = std::move(levels), onCreated = std::move(onCreated)](
                       const QString& author) { openNewPackForm(parent, own, levels, author, onCreated); });
}

void askAddToPack(QWidget* parent, const Library& library, std::vector<Level> levels, OnPack onAdded) {
    const std::shared_ptr<Library> own = freshCopyOf(library);
    if (std::ranges::all_of(own->packs(), &PackEntry::isBuiltIn)) {
        askNewPack(parent, *own, std::move(levels), std::move(onAdded));
        return;
    }
    const QString title = PackDialogs::tr("Put %n level(s) in a pack", nullptr, static_cast<int>(levels.size()));
    const auto shared = std::make_shared<const std::vector<Level>>(std::move(levels));
    const Answer newPack{"newPack", PackDialogs::tr("A new pack…"),
                         [=] { askNewPack(parent, *own, *shared, onAdded); }};
    askFromLibrary(parent, *own, {title, PackDialogs::tr("Add"), LibraryQuestion::Offer::OneEditablePack, newPack},
                   [=](const QStringList& paths) {
                       if (const Result<QString> path = appendToPack(*own, paths.front(), *shared)) {
                           onAdded(*path);
                       } else {
                           showError(parent, title, path.error());
                       }
                   });
}

} // namespace gridfire
