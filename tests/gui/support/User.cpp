#include "tests/gui/support/User.h"

#include "app/desktop/home/FrontPage.h"
#include "app/desktop/setup/SetupPage.h"
#include "editor/help/Author.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/library/LevelChanges.h"
#include "tests/gui/support/Browsing.h"
#include "ui/board/PlayView.h"
#include "ui/input/KeyGuard.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QNetworkProxy>
#include <QUdpSocket>

namespace gridfire::test {
namespace {

constexpr int patienceMilliseconds = 20'000;

QPointer<QWidget>& lastActivated() {
    static QPointer<QWidget> window;
    return window;
}

bool hasActiveWindow() {
    return QApplication::activeWindow() != nullptr && QApplication::activeWindow()->isVisible();
}

/// As a window manager would, after a dialog that came and went by itself: on a busy machine, a progress bar does.
void giveFocusBack() {
    if (!hasActiveWindow() && QApplication::activeModalWidget() == nullptr && lastActivated() &&
        lastActivated()->isVisible()) {
        lastActivated()->activateWindow();
    }
}

void settle() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// With no window manager, nothing gives the focus back when a dialog closes.
void closeDialogBy(const std::function<void()>& action) {
    const QPointer<QWidget> dialog = QApplication::activeModalWidget();
    const QPointer<QWidget> behind = dialog->parentWidget()->window();
    action();
    waitUntil([&] { return dialog.isNull() || !dialog->isVisible(); }, "the dialog to close");
    // Twice, since what the dialog set going may open a window, which then asks for the focus.
    settle();
    settle();
    // Work on another thread may open one at any later moment, so any window that gets the focus will do.
    if (behind && behind->isVisible()) {
        lastActivated() = behind;
        waitUntil([] { return hasActiveWindow() || QApplication::activeModalWidget() != nullptr; }, "the focus");
    }
}

void sendKey(QTest::KeyAction action, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    waitUntil([] { return QApplication::focusWidget() != nullptr; }, "something to have the focus");
    // Not through the window, whose clock would give two quick presses one timestamp, as if they were a repeat.
    QTest::keyEvent(action, QApplication::focusWidget(), key, modifiers);
    settle();
}

/// The same for all programs of a test, and no other test's.
std::uint16_t freeSearchPort() {
    static const std::uint16_t port = [] {
        // Or Qt would ask the system for one.
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        QUdpSocket socket;
        socket.bind(QHostAddress::LocalHost);
        return socket.localPort();
    }();
    return port;
}

/// From a part of the front page that shows no levels, this goes to those of the first game.
void showSomeLevels() {
    if (auto* front = findShown<FrontPage>(); front != nullptr && findShown<QAbstractItemView>("levels") == nullptr) {
        openGame(toQString(front->library().get().catalog().games().front()->info().id));
    }
}

PlayContext onLoopback(PlayContext context) {
    context.loopbackSearchPort = freeSearchPort();
    return context;
}

PlayContext styled(const PlayContext& context) {
    if (qApp->styleSheet().isEmpty()) {
        applyStyle();
    }
    return context;
}

} // namespace

void waitUntil(const std::function<bool()>& holds, const char* what) {
    const auto holdsOrIsHelped = [&] {
        if (holds()) {
            return true;
        }
        giveFocusBack();
        return false;
    };
    if (!QTest::qWaitFor(holdsOrIsHelped, patienceMilliseconds)) {
        throw std::runtime_error(std::string("waited in vain for ") + what);
    }
}

void activate(QWidget& window) {
    lastActivated() = &window;
    window.activateWindow();
    waitUntil([&] { return QApplication::activeWindow() == &window; }, "the window to become active");
}

void click(const QString& button) {
    const bool isOnHomePage = button == "continue" || button == "join" || button.startsWith("game.");
    if (isOnHomePage && findShown<FrontPage>() != nullptr && findShown<QAbstractButton>(button) == nullptr) {
        goHome();
    }
    // It may be laid out, or made anew, once it is there.
    shown<QAbstractButton>(button);
    settle();
    auto& widget = shown<QAbstractButton>(button);
    if (!widget.isEnabled()) {
        throw std::runtime_error(button.toStdString() + " is disabled");
    }
    // Through the window, so that whatever lies on top gets the click.
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(widget.window(), widget.rect().center()));
    settle();
}

void answer(const QString& button) {
    shown<QDialog>();
    closeDialogBy([&] { click(button); });
}

void clickItem(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers) {
    if (list == "levels") {
        showSomeLevels();
    }
    // The list may be made anew while this waits.
    const auto find = [&] {
        const QAbstractItemModel* model = shown<QAbstractItemView>(list).model();
        return model->match(model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchStartsWith | Qt::MatchCaseSensitive)
            .value(0);
    };
    waitUntil([&] { return find().isValid(); }, qPrintable(text));
    auto& view = shown<QAbstractItemView>(list);
    view.scrollTo(find());
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.visualRect(find()).center());
    // A click on a cover has led to another page.
    if (view.isVisible()) {
        view.setFocus();
    }
    settle();
}

void type(const QString& field, const QString& text) {
    auto& widget = shown<QWidget>(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&widget, Qt::Key_Delete);
    QTest::keyClicks(&widget, text);
}

void chooseFile(const QString& path) {
    type("fileNameEdit", path);
    closeDialogBy([] { QTest::keyClick(&shown<QLineEdit>("fileNameEdit"), Qt::Key_Return); });
}

QString message() {
    return shown<QMessageBox>().text();
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    sendKey(QTest::Click, key, modifiers);
}

void hold(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    sendKey(QTest::Press, key, modifiers);
}

void release(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    sendKey(QTest::Release, key, modifiers);
}

void dragOver(const std::vector<Cell>& cells, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    auto& canvas = shown<Canvas>();
    QWindow* window = canvas.window()->windowHandle();
    const auto placeOf = [&](Cell cell) {
        return canvas.viewport()->mapTo(canvas.window(), canvas.rectOnScreen(cell).center().toPoint());
    };
    // Beforehand, since a drag that pans moves the cells.
    std::vector<QPoint> places;
    std::ranges::transform(cells, std::back_inserter(places), placeOf);
    QTest::mousePress(window, button, modifiers, places.front());
    for (const QPoint place : places) {
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers, place);
    }
    QTest::mouseRelease(window, button, modifiers, places.back());
    settle();
}

void passTicks(int count) {
    // A result has a clock of its own.
    const Stage& stage = shown<Stage>();
    for (; count > 0; count -= ticksPerSecond / 2) {
        for (Metronome* metronome : stage.findChildren<Metronome*>()) {
            metronome->pass(oneTick * std::min(count, ticksPerSecond / 2));
        }
    }
    settle();
}

QString playToPanel() {
    for (int seconds = 0; seconds < 600; ++seconds) {
        // A result takes no keys at first.
        if (const MenuPanel* panel = shown<Stage>().panel();
            panel != nullptr && panel->findChild<KeyGuard*>() == nullptr) {
            return panel->title();
        }
        passTicks(ticksPerSecond);
    }
    throw std::runtime_error("the round never ended");
}

const Feed& feed() {
    return shown<Stage>().feed();
}

QImage boardPicture() {
    settle();
    return shown<PlayView>().viewport()->grab().toImage();
}

QStringList levelsInGallery() {
    waitUntil([] { return shown<FrontPage>().library().isLoaded(); }, "the library");
    showSomeLevels();
    return cardNames("levels");
}

Program::Program(Seed seed, const Catalog& games)
    : context(onLoopback(Surroundings::context(Metronome::Time::Manual, seed))), library(games),
      launcher(library, styled(context)) {
    // This user has been here before, so the editor neither asks for a name nor offers its guide.
    setAuthorName(authorName());
    UserSettings().setValue("editor/guideSeen", true);
    launcher.resize(1024, 640);
    launcher.show();
    activate(launcher);
}

Program::~Program() {
    QWidgetList editors = QApplication::topLevelWidgets();
    editors.removeIf([](QWidget* window) { return qobject_cast<EditorWindow*>(window) == nullptr; });
    qDeleteAll(editors);
}

QString install(const Level& level) {
    Library library(catalog());
    return must(storeLevel(library, level));
}

void startMatch(const QString& level, int people, int winsNeeded) {
    clickItem("levels", level);
    click("play");
    for (const Seat seat : firstSeats(people)) {
        const QString card = "seat" + QString::number(numberOf(seat));
        while (shown<SeatCard>(card).occupant() != Occupant::Person) {
            click(card);
        }
    }
    while (shown<Stepper>().value() != winsNeeded) {
        click(shown<Stepper>().value() < winsNeeded ? "plus" : "minus");
    }
    click("start");
    passTicks(usualCountdownTicks);
}

} // namespace gridfire::test
