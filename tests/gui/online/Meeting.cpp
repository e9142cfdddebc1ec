#include "tests/gui/online/Meeting.h"

#include "app/desktop/home/FrontPage.h"

#include <QClipboard>
#include <QMenu>

namespace gridfire::test {

void waitForText(const QString& name, const QString& text) {
    const auto says = [&] {
        const auto* widget = findShown<QWidget>(name);
        return widget != nullptr &&
               (widget->property("text").toString() + '\n' + widget->accessibleDescription()).contains(text);
    };
    waitUntil(says, qPrintable(name + " to say " + text));
}

void pickFromMenu(const QString& button, const QString& item) {
    click(button);
    pickFromOpenMenu(item);
}

void pickFromOpenMenu(const QString& item) {
    waitUntil([] { return qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr; }, "the menu");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    auto* action = menu->findChild<QAction*>(item);
    if (action == nullptr || !action->isEnabled()) {
        throw std::runtime_error("the menu does not offer " + item.toStdString());
    }
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    QCoreApplication::processEvents();
}

void openLobby(const QString& password) {
    type("name", "Ann");
    if (!password.isEmpty()) {
        click("more");
        type("password", password);
    }
    click("accept");
    shown<LobbyPage>();
}

void hostLevel(const QString& game, const QString& level, const QString& password) {
    click("game." + game);
    clickItem("levels", level);
    click("host");
    openLobby(password);
    while (findShown<Stepper>() != nullptr && shown<Stepper>().value() > 1) {
        click("minus");
    }
}

std::unique_ptr<NetworkPage> hostStrangers(Program& program, const Level& level) {
    LiveLibrary& library = program.launcher.findChild<FrontPage*>()->library();
    const auto options = [] {
        return net::ServerOptions{.address = QHostAddress::LocalHost,
                                  .isOwnComputer = [](const QHostAddress& /*address*/) { return false; }};
    };
    auto page = std::make_unique<NetworkPage>(library, program.context);
    page->host(must(Hosting::open({.setup = {.levels = {level}, .countdownTicks = 0}}, options, 0, library.get(),
                                  program.context)),
               "Ann");
    page->resize(program.launcher.size());
    page->show();
    activate(*page);
    shown<LobbyPage>();
    return page;
}

QString copyInvitation() {
    waitUntil([] { return shown<QAbstractButton>("copy").isEnabled(); }, "the invitation");
    click("copy");
    return QGuiApplication::clipboard()->text();
}

void changeToLevel(const QString& game, const QString& level) {
    click("change");
    click("game." + game);
    clickItem("levels", level);
    click("choose");
    shown<LobbyPage>();
}

void changeToPack(const QString& pack) {
    click("change");
    click("allPacks");
    clickItem("packs", pack);
    click("choose");
}

void findHost(const QString& name) {
    click("join");
    type("name", name);
    click("search");
    waitUntil([] { return cardNames("servers").size() == 1; }, "the search");
}

void joinBySearch(const QString& name) {
    findHost(name);
    click("enter");
    shown<LobbyPage>();
}

void joinByPasting(const QString& name) {
    click("join");
    type("name", name);
    click("paste");
    click("enter");
    shown<LobbyPage>();
}

void waitInMatch(const std::function<bool()>& holds, const char* what) {
    waitUntil(
        [&] {
            passTicks(1);
            return holds();
        },
        what);
}

QString waitForPanel() {
    waitInMatch([] { return shown<Stage>().panel() != nullptr; }, "the result");
    return shown<Stage>().panel()->title();
}

void resignGame() {
    click("resign");
    click("giveUp");
}

} // namespace gridfire::test
