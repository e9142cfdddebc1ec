#include "editor/window/LevelTabs.h"

#include "gamecore/store/io/Settings.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QTabBar>
#include <QToolButton>

namespace gridfire {
namespace {

constexpr const char* layoutKey = "editor/layout";
constexpr int maxTabLetters = 24;

QString tabTextOf(const QString& name) {
    return shortened(name, maxTabLetters).replace('&', "&&");
}

} // namespace

LevelTabs::LevelTabs(QWidget& window, Library& library, const PlayContext& context)
    : m_window(window), m_library(library), m_context(context), m_bar(new QTabBar), m_pages(new QWidget),
      m_layout(UserSettings().value(layoutKey).toByteArray()) {
    m_bar->setObjectName("tabs");
    m_bar->setAccessibleName(tr("Open levels"));
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    m_bar->setFocusPolicy(Qt::NoFocus);
    m_bar->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    // A stacked layout would be as large as its largest page, even while that is hidden.
    makeRow({}, {m_pages, QMargins(), 0});
    connect(m_bar, &QTabBar::currentChanged, this, &LevelTabs::showCurrent);
}

QWidget* LevelTabs::pageAt(int index) const {
    return m_bar->tabData(index).value<QWidget*>();
}

int LevelTabs::indexOf(const QWidget& page) const {
    for (int index = 0; index < m_bar->count(); ++index) {
        if (pageAt(index) == &page) {
            return index;
        }
    }
    return -1;
}

int LevelTabs::addTab(QWidget* page) {
    m_pages->layout()->addWidget(page);
    page->hide();
    const QSignalBlocker quiet(m_bar);
    const int index = m_bar->addTab({});
    m_bar->setTabData(index, QVariant::fromValue(page));
    return index;
}

void LevelTabs::addFrontTab(QWidget* page, const QIcon& icon) {
    m_bar->setTabIcon(addTab(page), icon);
    show(*page);
}

void LevelTabs::setFrontTitle(const QString& title) {
    m_bar->setTabText(0, tabTextOf(title));
}

std::vector<LevelEditor*> LevelTabs::editors() const {
    std::vector<LevelEditor*> all;
    for (int index = 0; index < m_bar->count(); ++index) {
        if (auto* editor = qobject_cast<LevelEditor*>(pageAt(index))) {
            all.push_back(editor);
        }
    }
    return all;
}

std::vector<LevelEditor*> LevelTabs::unsaved() const {
    std::vector<LevelEditor*> all = editors();
    std::erase_if(all, [](const LevelEditor* editor) { return !editor->document().isModified(); });
    return all;
}

LevelEditor* LevelTabs::find(const QString& path) const {
    const std::vector<LevelEditor*> all = editors();
    const auto found = std::ranges::find(all, path, &LevelEditor::path);
    return path.isEmpty() || found == all.end() ? nullptr : *found;
}

LevelEditor& LevelTabs::open(NamedLevel level) {
    // Another program's file is only read. The level that is made from it is saved to the library.
    DocumentFile file(m_library, level.loaded.isForeign ? QString() : level.path);
    if (LevelEditor* editor = find(file.path())) {
        show(*editor);
        return *editor;
    }
    if (file.path().isEmpty()) {
        level.loaded.level.name = file.freeNameFor(level.loaded.level).toStdString();
    }
    auto* editor = new LevelEditor(std::move(level.loaded), std::move(file), m_context);
    // Docks that are restored in a small editor would stay small.
    editor->resize(m_window.size());
    auto* closer = new QToolButton;
    closer->setObjectName("closeTab");
    closer->setAccessibleName(tr("Close the tab"));
    closer->setIcon(icon("close"));
    closer->setIconSize({10, 10});
    closer->setFocusPolicy(Qt::NoFocus);
    connect(closer, &QToolButton::clicked, editor, [this, editor] { close({editor}); });
    m_bar->setTabButton(addTab(editor), QTabBar::RightSide, closer);
    connect(editor, &LevelEditor::changed, this, [this, editor] {
        showTitle(*editor);
        Q_EMIT changed(editor);
    });
    showTitle(*editor);
    Q_EMIT opened(editor);
    show(*editor);
    return *editor;
}

void LevelTabs::showTitle(const LevelEditor& editor) {
    const int index = indexOf(editor);
    const QString text = tabTextOf(editor.name()) + (editor.document().isModified() ? "*" : "");
    if (m_bar->tabText(index) != text) {
        m_bar->setTabText(index, text);
        m_bar->setTabToolTip(index, plainToolTip(shortened(editor.name())));
    }
}

void LevelTabs::show(const QWidget& page) {
    m_bar->setCurrentIndex(indexOf(page));
    showCurrent();
}

void LevelTabs::step(int by) {
    m_bar->setCurrentIndex((m_bar->currentIndex() + by + m_bar->count()) % m_bar->count());
}

void LevelTabs::showCurrent() {
    QWidget* page = pageAt(m_bar->currentIndex());
    if (page == m_shown) {
        return;
    }
    LevelEditor* previous = current();
    if (previous != nullptr) {
        m_layout = previous->putAway();
    } else if (m_shown != nullptr) {
        m_shown->hide();
    }
    m_shown = page;
    if (LevelEditor* editor = current()) {
        editor->showWith(m_layout);
        editor->setFocus();
    } else if (page != nullptr) {
        page->show();
    }
    Q_EMIT currentChanged(previous);
}

void LevelTabs::remove(LevelEditor& editor) {
    m_bar->removeTab(indexOf(editor));
    showCurrent();
    editor.disconnect(this);
    editor.deleteLater();
    Q_EMIT closed(editor.path());
}

void LevelTabs::close(std::vector<LevelEditor*> editors, const Continuation& then) {
    std::erase_if(editors,
                  [all = this->editors()](const LevelEditor* editor) { return std::ranges::count(all, editor) == 0; });
    if (editors.empty()) {
        then();
        return;
    }
    LevelEditor* first = editors.front();
    if (first->document().isModified()) {
        show(*first);
    }
    first->askToLeave([this, first, editors, then] {
        remove(*first);
        close(editors, then);
    });
}

void LevelTabs::saveAll(const Continuation& then) {
    if (const std::vector<LevelEditor*> all = unsaved(); all.empty()) {
        then();
    } else {
        all.front()->fileController().save([this, then] { saveAll(then); });
    }
}

void LevelTabs::storeLayout() const {
    UserSettings().setValue(layoutKey, current() != nullptr ? current()->saveState() : m_layout);
}

} // namespace gridfire
