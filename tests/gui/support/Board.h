#pragma once

#include "tests/gui/support/User.h"
#include "ui/board/PlayView.h"

/// What a user does with the mouse on the board of a turn-based match, whose squares are named as in chess. A tick
/// passes after each act.
namespace gridfire::test {

void pointAt(const QString& name);
void clickSquare(const QString& name);
void dragPiece(const QString& from, const QString& to);

QString nameOfSquare(Cell cell);
QStringList movesMade();

} // namespace gridfire::test
