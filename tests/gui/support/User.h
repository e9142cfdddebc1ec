#pragma once

#include "app/desktop/Launcher.h"
#include "editor/canvas/Canvas.h"
#include "editor/window/EditorWindow.h"
#include "gamecore/store/library/Lookup.h"
#include "tests/support/Support.h"
#include "ui/play/Stage.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QTest>

/// What a user does to the program, by real clicks and keys. Whatever a user could not do throws, which fails the test.
namespace gridfire::test {

/// Lets the program work until this holds.
void waitUntil(const std::function<bool()>& holds, const char* what);

/// The visible widget of this type, and name if one is given, in the dialog that is open or else the active window.
template <typename Widget>
Widget* findShown(const QString& name = {}) {
    QWidget* window =
        QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : QApplication::activeWindow();
    if (window == nullptr) {
        return nullptr;
    }
    QList<QWidget*> widgets = window->findChildren<QWidget*>();
    widgets.push_front(window);
    for (QWidget* widget : widgets) {
        if (auto* typed = dynamic_cast<Widget*>(widget);
            typed != nullptr && typed->isVisible() && (name.isEmpty() || typed->objectName() == name)) {
            return typed;
        }
    }
    return nullptr;
}

template <typename Widget>
Widget& shown(const QString& name = {}) {
    waitUntil([&] { return findShown<Widget>(name) != nullptr; },
              name.isEmpty() ? typeid(Widget).name() : qPrintable(name));
    return *findShown<Widget>(name);
}

void activate(QWidget& window);
/// For Continue, Join and the games, it first goes back to the launcher's home page if it must.
void click(const QString& button);
/// Clicks a button that closes its dialog, and waits until the window behind has the focus again.
void answer(const QString& button);
void clickItem(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers = {});
/// Replaces what the field holds.
void type(const QString& field, const QString& text);
void chooseFile(const QString& path);
/// The text of the message box that is open.
QString message();

/// To whatever has the focus.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void hold(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void release(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

/// On the editor's canvas: down on the first cell, straight to each further one, and up.
void dragOver(const std::vector<Cell>& cells, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});

/// Just over a tick, since its nanoseconds are not whole.
inline constexpr auto oneTick =
    (std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond) + std::chrono::nanoseconds(1);

/// Lets this many ticks pass for the match or replay that is showing.
void passTicks(int count);
/// Passes ticks until a panel covers the match, and gives its title.
QString playToPanel();
const Feed& feed();

/// What the match's or the preview's board shows.
QImage boardPicture();

/// The names on the gallery's cards, once the library has been read. If the launcher shows no levels, this first
/// goes to those of the first game, as clickItem does for the list "levels".
QStringList levelsInGallery();

/// One run of the program, in which time passes only when the test says so.
struct Program : Surroundings {
    explicit Program(Seed seed = 1, const Catalog& games = catalog());
    ~Program();
    Q_DISABLE_COPY_MOVE(Program)

    PlayContext context;
    Library library;
    Launcher launcher;
};

/// Puts a level into the library of the current home.
QString install(const Level& level);

/// From the gallery to the first tick of a round, with people in the first seats and the others as the page offers
/// them.
void startMatch(const QString& level, int people, int winsNeeded);

} // namespace gridfire::test
