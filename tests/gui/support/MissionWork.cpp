#include "tests/gui/support/MissionWork.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QScrollArea>

namespace gridfire::test {
namespace {

void scrollIntoSight(QWidget& widget) {
    for (QWidget* parent = &widget; parent != nullptr; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent)) {
            QCoreApplication::processEvents();
            area->ensureWidgetVisible(&widget);
        }
    }
}

} // namespace

const Level& editedLevel() {
    QWidget* window = QApplication::activeWindow();
    while (window != nullptr && window->parentWidget() != nullptr) {
        window = window->parentWidget()->window();
    }
    const auto* editor = qobject_cast<EditorWindow*>(window);
    return (editor != nullptr ? *editor : shown<EditorWindow>()).document().level();
}

void scrollAndClick(const QString& button) {
    scrollIntoSight(shown<QAbstractButton>(button));
    click(button);
}

void chooseIn(const QString& comboBox, const QString& text) {
    auto& box = shown<QComboBox>(comboBox);
    const QModelIndex choice = box.model()->index(box.findText(text), 0);
    if (!choice.isValid()) {
        throw std::runtime_error(comboBox.toStdString() + " does not offer " + text.toStdString());
    }
    QWidget& window = *box.window();
    scrollIntoSight(box);
    box.setFocus();
    QTest::keyClick(&box, Qt::Key_Space);
    box.view()->scrollTo(choice);
    QTest::mouseClick(box.view()->viewport(), Qt::LeftButton, {}, box.view()->visualRect(choice).center());
    activate(window);
}

void place(const QString& entry, Cell cell) {
    clickItem("palette", entry);
    dragOver({cell});
}

void wire(Cell from, Cell to) {
    shown<Canvas>().setFocus();
    press(Qt::Key_W);
    dragOver({from, to});
}

void chooseGoal(const QString& label) {
    chooseIn("goal", label);
}

void openWorkshop() {
    press(Qt::Key_M, Qt::ControlModifier);
    activate(shown<QDialog>("monsterWorkshop"));
}

void makeMonster(const QString& name, const QStringList& abilities) {
    openWorkshop();
    click("newSpecies");
    type("name", name);
    for (const QString& ability : abilities) {
        scrollAndClick("abilities." + ability);
    }
}

void makeCorridorMission() {
    chooseGoal("Reach the exit");
    clickItem("palette", "Wall");
    dragOver({{1, 2}, {9, 2}});
    place("Start", {1, 1});
    place("Plate", {3, 1});
    place("Gate", {4, 1});
    place("Red key", {6, 1});
    place("Red door", {7, 1});
    place("Exit", {9, 1});
    wire({3, 1}, {4, 1});
    makeMonster("Pumpkin");
    type("speed", "2");
    answer("placeSpecies");
    dragOver({{1, 5}});
}

} // namespace gridfire::test
