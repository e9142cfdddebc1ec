#include "tests/gui/support/Board.h"

#include "gamecore/games/lasers/rules/Notation.h"

namespace gridfire::test {
namespace {

void useMouse(QTest::MouseAction action, const QString& name) {
    const auto& view = shown<PlayView>();
    const QPoint place =
        view.viewport()->mapTo(view.window(), view.placeOnScreen(inCells(centreOf(square(name)))).toPoint());
    QTest::mouseEvent(action, view.window()->windowHandle(), action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      {}, place);
}

} // namespace

void pointAt(const QString& name) {
    useMouse(QTest::MouseMove, name);
    passTicks(1);
}

void clickSquare(const QString& name) {
    useMouse(QTest::MouseMove, name);
    useMouse(QTest::MouseClick, name);
    passTicks(1);
}

void dragPiece(const QString& from, const QString& to) {
    useMouse(QTest::MousePress, from);
    useMouse(QTest::MouseMove, to);
    useMouse(QTest::MouseRelease, to);
    passTicks(1);
}

QString nameOfSquare(Cell cell) {
    return toQString(lasers::nameOf(cell));
}

QStringList movesMade() {
    QStringList texts;
    for (const PastMove& move : turnsOf(feed().scene()).moves) {
        texts.push_back(toQString(move.text));
    }
    return texts;
}

} // namespace gridfire::test
