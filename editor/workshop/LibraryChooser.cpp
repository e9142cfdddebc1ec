#include "editor/workshop/LibraryChooser.h"

#include "editor/workshop/ThumbnailView.h"
#include "gamecore/store/text/Descriptions.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace gridfire {
namespace {

constexpr QSize chooserSize{840, 560};

class LibraryView final : public ThumbnailView {
    Q_DECLARE_TR_FUNCTIONS(LibraryChooser)

public:
    LibraryView(Library library, LibraryQuestion::Offer offer) : m_library(std::move(library)) {
        using enum LibraryQuestion::Offer;
        setObjectName("library");
        setAccessibleName(tr("Your library"));
        setSelectionMode(offer == SeveralOfAll ? ExtendedSelection : SingleSelection);
        setEmptyText(tr("Nothing in your library fits."));
        m_library.refresh();
        addPacks(false);
        if (offer != OneEditablePack) {
            addPacks(true);
            addLevels(false);
            addLevels(true);
        }
    }

    Card cardAt(int row) const override {
        const Item& item = *m_shown[row];
        Card card{item.title, item.note, m_thumbnails.of(item.picturePath, pictureSize(), devicePixelRatio())};
        card.isPack = item.path != item.picturePath;
        if (card.isPack) {
            card.thumbnail.error.reset();
        }
        return card;
    }

    /// Shows what has each of these words, and selects the first.
    void search(const QString& text) {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        m_shown.clear();
        QStringList titles;
        for (const Item& item : m_items) {
            const auto has = [&](const QString& word) { return item.searchText.contains(word, Qt::CaseInsensitive); };
            if (std::ranges::all_of(words, has)) {
                m_shown.push_back(&item);
                titles.push_back(item.title);
            }
        }
        setTitles(titles);
        selectRows(m_shown.empty() ? std::vector<int>() : std::vector{0});
    }

    QStringList chosenPaths() const {
        QStringList paths;
        std::ranges::transform(selectedRows(), std::back_inserter(paths),
                               [this](int row) { return m_shown[row]->path; });
        return paths;
    }

private:
    struct Item {
        QString path;
        /// The level whose picture it shows.
        QString picturePath;
        QString title;
        QString note;
        QString searchText;
    };

    void addPacks(bool builtIn) {
        for (const PackEntry& pack : m_library.packs()) {
            if (pack.isBuiltIn == builtIn && !pack.damage) {
                const QString note = tr("Pack of %n level(s)", nullptr, static_cast<int>(pack.levels.size()));
                m_items.push_back(
                    {pack.path, pack.levels.empty() ? QString() : pack.levels.front().path, pack.name(), note,
                     QStringList{pack.name(), toQString(pack.info.author), descriptionOf(pack)}.join('\n')});
            }
        }
    }

    void addLevels(bool builtIn) {
        for (const LibraryEntry& level : m_library.entries()) {
            if (level.isBuiltIn == builtIn && !level.damage) {
                const QString game = translate(m_library.catalog().find(level.game)->info().title);
                m_items.push_back({level.path, level.path, level.name,
                                   level.isLoose() ? game : tr("In %1").arg(level.packName),
                                   QStringList{level.name, level.packName, level.author, game}.join('\n')});
            }
        }
    }

    Library m_library;
    mutable Thumbnails m_thumbnails{m_library};
    std::vector<Item> m_items;
    std::vector<const Item*> m_shown;
};

QLineEdit* makeSearchField(LibraryView& view) {
    auto* field = new QLineEdit;
    field->setObjectName("search");
    field->setProperty("role", "search");
    field->setPlaceholderText(LibraryView::tr("Search by name, pack, author or game"));
    field->setAccessibleName(field->placeholderText());
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    QObject::connect(field, &QLineEdit::textChanged, &view, &LibraryView::search);
    filterEvents(*field, [&view](QObject* /*receiver*/, QEvent* event) {
        const bool goesDown =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Down;
        if (goesDown) {
            view.setFocus();
        }
        return goesDown;
    });
    return field;
}

} // namespace

void askFromLibrary(QWidget* parent, const Library& library, const LibraryQuestion& question,
                    const std::function<void(const QStringList&)>& onChosen) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("libraryChooser");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    auto* view = new LibraryView(library, question.offer);
    QLineEdit* search = makeSearchField(*view);
    // What follows may open a window or another dialog, so it waits until this one has gone.
    const auto finish = [dialog, parent](const std::function<void()>& then) {
        dialog->accept();
        QMetaObject::invokeMethod(parent, then, Qt::QueuedConnection);
    };
    QPushButton* other = makeButton(question.other.name, question.other.label,
                                    [finish, action = question.other.action] { finish(action); });
    other->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(QDialogButtonBox::Cancel)->setObjectName("cancel");
    QPushButton* accept = buttons->addButton(question.acceptLabel, QDialogButtonBox::AcceptRole);
    accept->setObjectName("accept");
    makeColumn({search, {view, 1}, makeRow({other, {buttons, 1}})}, {.owner = dialog, .spacing = 10});
    accept->setDefault(true);

    const auto choose = [view, finish, onChosen] {
        if (const QStringList paths = view->chosenPaths(); !paths.isEmpty()) {
            finish([onChosen, paths] { onChosen(paths); });
        }
    };
    QObject::connect(view, &QListView::activated, dialog, choose);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, choose);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    const auto follow = [view, accept] { accept->setEnabled(view->selectionModel()->hasSelection()); };
    QObject::connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, accept, follow);
    QObject::connect(view->model(), &QAbstractItemModel::modelReset, accept, follow);
    view->search({});
    dialog->resize(chooserSize);
    search->setFocus();
    dialog->open();
}

} // namespace gridfire
