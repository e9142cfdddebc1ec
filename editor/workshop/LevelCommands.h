#pragma once

#include "editor/workshop/LevelStrip.h"

namespace gridfire {

/// What a designer does to the levels of an open pack. Each change is stored at once, and the history keeps what it
/// replaces. Those that take no path act on the levels that are selected in the strip, of which there must be some.
class LevelCommands final : public QObject {
    Q_OBJECT

public:
    /// The window is the parent of the dialogs. All of these must outlive the use of the commands.
    LevelCommands(QWidget& window, WatchedPack& pack, LevelTabs& tabs, LevelStrip& strip)
        : m_window(window), m_pack(pack), m_tabs(tabs), m_strip(strip) {}

    void open(const QString& path);
    void askNew();
    /// Asks for levels of the library or for files, and adds copies of them to the end.
    void askToAdd();
    void askToRename();
    void duplicate();
    void askToRemove();
    /// Gap 0 lies before the first level.
    void moveTo(int gap);

private:
    Library& library() const { return m_pack.library(); }
    void addFromLibrary(const QStringList& paths);
    void addFiles(const QStringList& paths);
    void add(const std::vector<Level>& levels);
    void remove(const QStringList& paths);
    /// Shows the pack as a change has left it, or why that failed. Returns whether it succeeded.
    template <typename T>
    bool finish(const Result<T>& change);

    QWidget& m_window;
    WatchedPack& m_pack;
    LevelTabs& m_tabs;
    LevelStrip& m_strip;
};

} // namespace gridfire
