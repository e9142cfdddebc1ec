#include "editor/workshop/LevelStrip.h"

#include "editor/workshop/DragToOrder.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace gridfire {

LevelStrip::LevelStrip(const WatchedPack& pack, const LevelTabs& tabs)
    : m_pack(pack), m_tabs(tabs), m_saved(pack.library()) {
    setObjectName("strip");
    setAccessibleName(tr("The pack's levels"));
    setSelectionMode(ExtendedSelection);
    setEmptyText(tr("This pack has no levels yet.\nMake a new one, or add copies of levels that you have."));
    connect(new DragToOrder(*this), &DragToOrder::dropped, this, &LevelStrip::moveRequested);
    const auto open = [this](const QModelIndex& index) { Q_EMIT openRequested(m_paths[index.row()]); };
    connect(this, &QListView::activated, this, open);
    connect(this, &QListView::clicked, this, [this, open](const QModelIndex& index) {
        if (shape() != Shape::Grid && QApplication::keyboardModifiers() == Qt::NoModifier) {
            open(index);
        }
    });

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(200));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_unsaved.clear();
        viewport()->update();
    });
    connect(&tabs, &LevelTabs::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&tabs, &LevelTabs::closed, &m_pause, qOverload<>(&QTimer::start));
    connect(&tabs, &LevelTabs::currentChanged, this, [this] {
        if (const LevelEditor* editor = m_tabs.current()) {
            selectPaths({editor->path()});
        }
    });
    connect(&pack, &WatchedPack::changed, this, &LevelStrip::showPack);
    showPack();
}

LevelThumbnail LevelStrip::thumbnailOf(const LevelEditor& editor) const {
    if (!m_unsaved.contains(editor.path())) {
        const LevelDocument& document = editor.document();
        m_unsaved.insert(editor.path(), makeThumbnail(document.level(), m_pack.library().catalog(), pictureSize(),
                                                      devicePixelRatio()));
    }
    return m_unsaved.value(editor.path());
}

ThumbnailView::Card LevelStrip::cardAt(int row) const {
    const LibraryEntry& level = m_pack.entry().levels[row];
    const LevelEditor* editor = m_tabs.find(level.path);
    const bool isUnsaved = editor != nullptr && editor->document().isModified();
    const Game* game = m_pack.library().catalog().find(level.game);
    Card card{.title = isUnsaved ? editor->name() : level.name,
              .note = game != nullptr ? translate(game->info().title) : QString(),
              .thumbnail = isUnsaved ? thumbnailOf(*editor) : m_saved.of(level.path, pictureSize(), devicePixelRatio()),
              .number = row + 1,
              .isUnsaved = isUnsaved};
    if (const PackInfo& info = m_pack.entry().info; info.play == PlayStyle::Campaign) {
        const int index = m_pack.chapters().chapterOf(row);
        if (const Chapters::Chapter& chapter = m_pack.chapters().all[index]; chapter.world) {
            card.world = index + 1;
            card.note = toQString(info.storyline.worlds[*chapter.world].name);
            card.worldName = chapter.begin == row ? card.note : QString();
        }
        card.isOptional = m_pack.chapters().isOptional[row];
        card.note = card.isOptional ? tr("Optional · %1").arg(card.note) : card.note;
    }
    return card;
}

QStringList LevelStrip::selectedPaths() const {
    QStringList paths;
    std::ranges::transform(selectedRows(), std::back_inserter(paths), [this](int row) { return m_paths[row]; });
    return paths;
}

void LevelStrip::selectPaths(const QStringList& paths) {
    std::vector<int> rows;
    std::ranges::transform(paths, std::back_inserter(rows), [this](const QString& path) { return m_pack.rowOf(path); });
    std::erase(rows, -1);
    std::ranges::sort(rows);
    selectRows(rows);
}

void LevelStrip::showPack() {
    const QStringList selected = selectedPaths();
    const int current = currentIndex().row();
    QScrollBar* bar = shape() == Shape::Row ? horizontalScrollBar() : verticalScrollBar();
    const int scrolled = bar->value();
    m_paths.clear();
    QStringList names;
    for (const LibraryEntry& level : m_pack.entry().levels) {
        m_paths.push_back(level.path);
        names.push_back(level.name);
    }
    setTitles(names);
    selectPaths(selected);
    // The level that follows a removed one takes over the selection.
    if (!selectionModel()->hasSelection() && !m_paths.isEmpty()) {
        selectRows({std::clamp(current, 0, static_cast<int>(m_paths.size()) - 1)});
    }
    bar->setValue(scrolled);
}

void LevelStrip::reshape(Shape shape) {
    if (shape == this->shape()) {
        return;
    }
    m_unsaved.clear();
    setShape(shape);
    // The cards have their places only when the strip has its new size.
    QMetaObject::invokeMethod(
        this,
        [this] {
            parentWidget()->layout()->activate();
            executeDelayedItemsLayout();
            scrollTo(currentIndex());
        },
        Qt::QueuedConnection);
}

QAction* LevelStrip::actionFor(const QKeyEvent& key) const {
    const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key())));
    const auto found =
        std::ranges::find_if(m_commands, [&](const QAction* action) { return action->shortcuts().contains(pressed); });
    return found != m_commands.end() ? *found : nullptr;
}

bool LevelStrip::event(QEvent* event) {
    // The Edit menu has Delete too, and Qt would give a key that two actions have to neither.
    if (event->type() == QEvent::ShortcutOverride && actionFor(*static_cast<QKeyEvent*>(event)) != nullptr) {
        event->accept();
        return true;
    }
    return ThumbnailView::event(event);
}

void LevelStrip::keyPressEvent(QKeyEvent* event) {
    if (QAction* action = actionFor(*event)) {
        action->trigger();
    } else {
        ThumbnailView::keyPressEvent(event);
    }
}

void LevelStrip::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setObjectName("stripMenu");
    menu->setProperty("role", "commands");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_commands);
    menu->popup(event->globalPos());
}

} // namespace gridfire
