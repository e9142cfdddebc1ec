#include "app/desktop/gallery/PackComposer.h"

#include "editor/panels/LevelDialogs.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/Settings.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>
#include <QTimer>

namespace gridfire {
namespace {

constexpr QSize rowPictureSize{230, 180};
constexpr int pathRole = Qt::UserRole;
constexpr int placeRole = Qt::UserRole + 1;

QListWidget* makeList(const char* name) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setProperty("role", "roomy");
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    return list;
}

QString settingOf(const QString& name) {
    return "pack/" + name;
}

/// Returns the first few things that an export of this pack would lack.
QStringList lossesOf(const Pack& pack) {
    constexpr int maxLines = 8;
    QStringList lines;
    for (const SkippedFile& file : pack.skipped) {
        lines.push_back(translate(file.message()));
    }
    for (const FoundLevel& found : pack.levels) {
        for (const Phrase& warning : found.content->isForeign ? found.content->warnings : std::vector<Phrase>()) {
            lines.push_back(translate(inFile(found.source, warning)));
        }
    }
    return lines.size() > maxLines ? lines.first(maxLines) << "…" : lines;
}

} // namespace

PackComposer::PackComposer(const Library& library, QWidget* parent)
    : QDialog(parent), m_library(library), m_available(makeList("available")), m_chosen(makeList("chosen")),
      m_name(new QLineEdit), m_author(new QLineEdit), m_description(new QLineEdit), m_count(makeLabel({}, "heading")),
      m_picture(makeLabel()) {
    setWindowTitle(tr("Compose a pack"));
    resize(900, 540);
    // A pack can take some thought, so every change is stored, and outlives even a program that is killed. The timer
    // makes one write of many.
    auto* storing = new QTimer(this);
    storing->setSingleShot(true);
    const auto noteChange = [storing] { storing->start(); };
    auto* form = new QFormLayout;
    for (const auto& [field, name, label] :
         {std::tuple{m_name, "name", tr("Name")}, std::tuple{m_author, "author", tr("Author")},
          std::tuple{m_description, "description", tr("Description")}}) {
        field->setObjectName(name);
        field->setText(UserSettings().value(settingOf(name)).toString());
        form->addRow(label, field);
        connect(field, &QLineEdit::textChanged, storing, noteChange);
    }
    m_name->setPlaceholderText(tr("That of its first level"));
    makeColumn({{makeLists(), 1}, form, makeButtons()}, {.owner = this, .spacing = 12});
    connect(m_chosen->model(), &QAbstractItemModel::rowsInserted, storing, noteChange);
    connect(m_chosen->model(), &QAbstractItemModel::rowsRemoved, storing, noteChange);
    connect(m_chosen->model(), &QAbstractItemModel::rowsMoved, storing, noteChange);
    connect(storing, &QTimer::timeout, this, &PackComposer::remember);
    connect(this, &QDialog::finished, this, &PackComposer::remember);
    // Enter in a list or a field must not press some button.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
}

void PackComposer::remember() const {
    UserSettings settings;
    QStringList paths;
    for (int row = 0; row < m_chosen->count(); ++row) {
        paths.push_back(m_chosen->item(row)->data(pathRole).toString());
    }
    settings.setValue(settingOf("levels"), paths);
    for (const QLineEdit* field : {m_name, m_author, m_description}) {
        settings.setValue(settingOf(field->objectName()), field->text());
    }
}

QLayout* PackComposer::makeLists() {
    m_chosen->setDragDropMode(QAbstractItemView::InternalMove);
    connect(m_available, &QListWidget::itemActivated, this, &PackComposer::addChosen);
    connect(m_chosen, &QListWidget::itemSelectionChanged, this, &PackComposer::showState);
    connect(m_available, &QListWidget::itemSelectionChanged, this, &PackComposer::showState);
    const auto onChosen = [this](const QKeySequence& keys, const std::function<void()>& action) {
        new QShortcut(keys, m_chosen, this, action, Qt::WidgetShortcut);
    };
    onChosen(QKeySequence::Delete, [this] { removeChosen(); });
    onChosen(Qt::CTRL | Qt::Key_Up, [this] { moveChosen(-1); });
    onChosen(Qt::CTRL | Qt::Key_Down, [this] { moveChosen(1); });

    QVBoxLayout* between = makeColumn({stretch(), makeButton("plus", tr("Add"), [this] { addChosen(); }),
                                       makeButton("minus", tr("Remove"), [this] { removeChosen(); }),
                                       makeButton("up", tr("Earlier"), [this] { moveChosen(-1); }),
                                       makeButton("down", tr("Later"), [this] { moveChosen(1); }), stretch()});
    between->insertSpacing(3, 16);
    m_picture->setFixedSize(rowPictureSize);

    auto* grid = new QGridLayout;
    grid->addWidget(makeLabel(tr("Your library"), "heading"), 0, 0);
    grid->addWidget(m_count, 0, 2, 1, 2);
    grid->addWidget(m_available, 1, 0);
    grid->addLayout(between, 1, 1);
    grid->addWidget(m_chosen, 1, 2);
    grid->addWidget(m_picture, 1, 3, Qt::AlignTop);
    return grid;
}

QLayout* PackComposer::makeButtons() {
    auto* row = new QHBoxLayout;
    row->addWidget(makeButton("open", tr("Open a pack…"), [this] {
        askFilesToOpen(this, tr("Open a pack"), tr("Gridfire pack (*.gfpack *.zip)"),
                       [this](const QStringList& paths) { openPack(paths.front()); });
    }));
    row->addStretch();
    row->addWidget(makeButton("cancel", tr("Close"), [this] { reject(); }));
    row->addWidget(makeButton("play", tr("Play it through"), [this] {
        accept();
        Q_EMIT playRequested(levels());
    }));
    row->addWidget(makeButton("export", tr("Export…"), [this] { exportPack(); }, "primary"));
    return row;
}

void PackComposer::compose(const Game& game, const std::vector<LibraryEntry>& selected) {
    const Game* before = std::exchange(m_game, &game);
    if (before != &game || selected.size() > 1) {
        m_chosen->clear();
    }
    if (before == nullptr && selected.size() <= 1) {
        const QStringList kept = UserSettings().value(settingOf("levels")).toStringList();
        for (const QString& path : kept) {
            if (const LibraryEntry* entry = m_library.findByPath(path);
                entry != nullptr && entry->game == game.info().id) {
                add(path);
            }
        }
    }
    m_available->clear();
    for (const LibraryEntry& entry : m_library.entries()) {
        if (!entry.damage && entry.game == game.info().id) {
            (new QListWidgetItem(shortened(entry.name), m_available))->setData(pathRole, entry.path);
        }
    }
    // What has been edited since it was chosen goes in as it is now.
    for (int row = 0; row < m_chosen->count(); ++row) {
        QListWidgetItem& item = *m_chosen->item(row);
        const LibraryEntry* entry = m_library.findByPath(item.data(pathRole).toString());
        if (Result<LoadedLevel> loaded = entry != nullptr ? m_library.load(*entry) : failure({})) {
            item.setText(shortened(entry->name));
            m_levels[item.data(placeRole).toInt()] = std::move(loaded->level);
        }
    }
    if (m_chosen->count() == 0) {
        m_levels.clear();
        for (const LibraryEntry& entry : selected) {
            add(entry.path);
        }
    }
    m_available->setCurrentRow(0);
    m_available->setFocus();
    showState();
    open();
}

void PackComposer::addLevel(Level level) {
    auto* item = new QListWidgetItem(shortened(toQString(level.name)), m_chosen);
    item->setData(placeRole, static_cast<int>(m_levels.size()));
    m_levels.push_back(std::move(level));
}

void PackComposer::add(const QString& path) {
    const LibraryEntry* entry = m_library.findByPath(path);
    const bool isIn =
        !m_chosen->model()->match(m_chosen->model()->index(0, 0), pathRole, path, 1, Qt::MatchExactly).isEmpty();
    if (entry == nullptr || isIn) {
        return;
    }
    if (Result<LoadedLevel> loaded = m_library.load(*entry)) {
        addLevel(std::move(loaded->level));
        m_chosen->item(m_chosen->count() - 1)->setData(pathRole, path);
    } else {
        showError(this, tr("The level cannot be opened"), loaded.error());
    }
}

void PackComposer::addChosen() {
    for (const QListWidgetItem* item : m_available->selectedItems()) {
        add(item->data(pathRole).toString());
    }
    m_chosen->scrollToBottom();
    showState();
}

void PackComposer::removeChosen() {
    qDeleteAll(m_chosen->selectedItems());
    m_chosen->setCurrentRow(m_chosen->currentRow(), QItemSelectionModel::ClearAndSelect);
    showState();
}

void PackComposer::moveChosen(int step) {
    // From the end that they move towards, so that they keep their order.
    const int count = m_chosen->count();
    for (int passed = 1; passed < count; ++passed) {
        const int row = step < 0 ? passed : count - 1 - passed;
        if (m_chosen->item(row)->isSelected() && !m_chosen->item(row + step)->isSelected()) {
            m_chosen->insertItem(row, m_chosen->takeItem(row + step));
        }
    }
    m_chosen->scrollToItem(m_chosen->currentItem());
}

void PackComposer::openPack(const QString& path) {
    Result<Pack> pack = readLevels(path, m_library.catalog());
    for (const FoundLevel& found : pack ? std::span(pack->levels) : std::span<FoundLevel>()) {
        // Exporting it again would drop that level unseen.
        if (!found.content) {
            pack = failure(Phrase(found.content.error()));
            break;
        }
    }
    if (!pack) {
        showError(this, tr("The pack cannot be opened"), pack.error());
        return;
    }
    m_chosen->clear();
    m_levels.clear();
    if (const QStringList losses = lossesOf(*pack); !losses.isEmpty()) {
        showError(this, tr("Left out"), Phrase::literal(losses.join('\n').toStdString()));
    }
    for (FoundLevel& found : pack->levels) {
        addLevel(std::move(found.content->level));
    }
    m_name->setText(toQString(pack->info.name));
    m_author->setText(toQString(pack->info.author));
    m_description->setText(toQString(pack->info.description));
    showState();
}

std::vector<Level> PackComposer::levels() const {
    std::vector<Level> ordered;
    ordered.reserve(m_chosen->count());
    for (int row = 0; row < m_chosen->count(); ++row) {
        ordered.push_back(m_levels[m_chosen->item(row)->data(placeRole).toInt()]);
    }
    return ordered;
}

void PackComposer::showState() {
    m_count->setText(tr("In the pack: %n level(s), in play order", nullptr, m_chosen->count()));
    for (const char* name : {"play", "export"}) {
        findChild<QPushButton*>(name)->setEnabled(m_chosen->count() > 0);
    }
    for (const char* name : {"minus", "up", "down"}) {
        findChild<QPushButton*>(name)->setEnabled(!m_chosen->selectedItems().isEmpty());
    }
    const QListWidgetItem* item = (m_chosen->hasFocus() ? m_chosen : m_available)->selectedItems().value(0);
    const LibraryEntry* entry = item != nullptr ? m_library.findByPath(item->data(pathRole).toString()) : nullptr;
    Result<LoadedLevel> shown = entry != nullptr ? m_library.load(*entry) : failure({});
    if (item != nullptr && item->listWidget() == m_chosen) {
        shown = LoadedLevel{m_levels[item->data(placeRole).toInt()]};
    }
    m_picture->setPixmap(
        shown ? thumbnailOf(shown->level, m_library.catalog().gameOf(shown->level), rowPictureSize, devicePixelRatio())
              : QPixmap());
}

void PackComposer::exportPack() {
    const auto textOf = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
    askExport(this, m_library.catalog(), levels(), PackInfo{textOf(m_name), textOf(m_author), textOf(m_description)},
              [this](const QString& path) {
                  accept();
                  Q_EMIT exported(path);
              });
}

} // namespace gridfire
