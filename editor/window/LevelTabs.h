#pragma once

#include "editor/window/LevelEditor.h"

class QTabBar;

namespace gridfire {

/// The levels that are open in a window, of which one shows at a time. They share one layout of their docks.
class LevelTabs final : public QObject {
    Q_OBJECT

public:
    using Continuation = std::function<void()>;

    /// The window must put bar() and pages() in its layout. The library and the context must outlive the editors.
    LevelTabs(QWidget& window, Library& library, const PlayContext& context);

    QTabBar& bar() const { return *m_bar; }
    /// Holds the editors.
    QWidget& pages() const { return *m_pages; }

    /// Adds a first tab that is no level, and cannot be closed. Call it before any level is opened.
    void addFrontTab(QWidget* page, const QIcon& icon);
    void setFrontTitle(const QString& title);

    /// Returns null while the front tab shows.
    LevelEditor* current() const { return qobject_cast<LevelEditor*>(m_shown); }
    std::vector<LevelEditor*> editors() const;
    std::vector<LevelEditor*> unsaved() const;
    /// Returns null if this file is not open.
    LevelEditor* find(const QString& path) const;

    /// Shows the level's tab, which is new unless its file is open already.
    LevelEditor& open(NamedLevel level);
    void show(const QWidget& page);
    /// Goes this many tabs to the right, and round at the ends.
    void step(int by);

    // These two stop, and do not call back, if the user cancels a question or a level cannot be saved.
    /// Closes the editors in turn, and asks about each that has unsaved changes.
    void close(std::vector<LevelEditor*> editors, const Continuation& then = [] {});
    void saveAll(const Continuation& then = [] {});

    /// Stores the layout of the docks for the next window.
    void storeLayout() const;

Q_SIGNALS:
    /// `previous` is null unless a level was showing.
    void currentChanged(gridfire::LevelEditor* previous);
    void opened(gridfire::LevelEditor* editor);
    /// An editor's level has changed, or whether it is saved has.
    void changed(gridfire::LevelEditor* editor);
    void closed(const QString& path);

private:
    QWidget* pageAt(int index) const;
    int indexOf(const QWidget& page) const;
    int addTab(QWidget* page);
    void showTitle(const LevelEditor& editor);
    void showCurrent();
    void remove(LevelEditor& editor);

    QWidget& m_window;
    Library& m_library;
    const PlayContext& m_context;
    QTabBar* m_bar;
    QWidget* m_pages;
    QWidget* m_shown = nullptr;
    /// The layout of the docks when an editor was last put away.
    QByteArray m_layout;
};

} // namespace gridfire
