#include "tests/gui/support/PackWork.h"

#include "editor/workshop/LevelStrip.h"

#include <QMenuBar>
#include <QTabBar>

namespace gridfire::test {

void makeNewPack(const QString& name) {
    if (findShown<EditorWindow>() != nullptr) {
        press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    } else {
        click("newPack");
    }
    type("packName", name);
    answer("accept");
    waitUntil([&] { return findShown<QTabBar>("tabs") != nullptr && tabTitles().front() == name; },
              "the pack's window");
}

void newLevelInPack(const QString& name, Size size, const QString& game) {
    press(Qt::Key_N, Qt::ControlModifier);
    click("game." + game);
    type("name", name);
    if (size != Size()) {
        type("columns", QString::number(size.width));
        type("rows", QString::number(size.height));
    }
    answer("accept");
    waitUntil([&] { return findShown<LevelEditor>() != nullptr && shown<LevelEditor>().name() == name; }, "the tab");
}

void selectInPack(const QString& level) {
    clickTab(0);
    auto& strip = shown<LevelStrip>();
    waitUntil([&] { return levelsInPack().contains(level); }, qPrintable(level));
    const QModelIndex index = strip.model()->index(static_cast<int>(levelsInPack().indexOf(level)), 0);
    strip.scrollTo(index);
    QTest::mouseClick(strip.viewport(), Qt::LeftButton, {}, strip.visualRect(index).center());
    strip.setFocus();
}

void openInPack(const QString& level) {
    selectInPack(level);
    press(Qt::Key_Return);
    shown<LevelEditor>();
}

void renameInPack(const QString& level, const QString& newName) {
    selectInPack(level);
    press(Qt::Key_F2);
    shown<QDialog>();
    type("name", newName);
    answer("accept");
}

QString exportPackTo(const QString& path) {
    press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    return finishExportTo(path);
}

QString finishExportTo(const QString& path) {
    // Qt's own question about replacing a file would run an event loop.
    QFile::remove(path);
    const QWidget* window = shown<QLabel>("exportRevision").window()->parentWidget()->window();
    qDeleteAll(window->findChildren<QLabel*>("news", Qt::FindDirectChildrenOnly));
    answer("accept");
    chooseFile(path);
    return shown<QLabel>("news").text();
}

QStringList levelsInPack() {
    const auto& strip = shown<LevelStrip>();
    QStringList names;
    for (int row = 0; row < strip.model()->rowCount(); ++row) {
        names.push_back(strip.model()->index(row, 0).data().toString());
    }
    return names;
}

QStringList tabTitles() {
    const auto& bar = shown<QTabBar>("tabs");
    QStringList titles;
    for (int index = 0; index < bar.count(); ++index) {
        titles.push_back(bar.tabText(index));
    }
    return titles;
}

void clickTab(int index) {
    auto& bar = shown<QTabBar>("tabs");
    QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(index).topLeft() + QPoint(8, 8));
    QCoreApplication::processEvents();
}

void chooseCommand(const QString& name) {
    for (const QAction* title : shown<QMenuBar>().actions()) {
        for (QMenu* menu : QList{title->menu()} + title->menu()->findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (action->objectName() == name && action->isEnabled()) {
                    menu->popup(shown<QMenuBar>().mapToGlobal(QPoint()));
                    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                    QCoreApplication::processEvents();
                    return;
                }
            }
        }
    }
    throw std::runtime_error("no menu offers " + name.toStdString());
}

} // namespace gridfire::test
