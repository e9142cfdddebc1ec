#pragma once

#include "tests/gui/support/User.h"

/// What a designer does to make a mission, in the editor of an Arena level.
namespace gridfire::test {

const Level& editedLevel();

/// Clicks a button or a check box that may lie out of sight in its panel.
void scrollAndClick(const QString& button);
/// Opens the list with this object name, and clicks the choice with this text.
void chooseIn(const QString& comboBox, const QString& text);

/// Clicks an entry of the palette, and then the cell.
void place(const QString& entry, Cell cell);
/// Drags with the Wire tool.
void wire(Cell from, Cell to);
void chooseGoal(const QString& label);

void openWorkshop();
/// Makes a species in the workshop, and leaves that open. The abilities are given by their ids.
void makeMonster(const QString& name, const QStringList& abilities = {});

/// Turns an empty room of at least 11 × 7 cells into a mission. Its top row is a corridor, from the start at [1, 1]
/// over a plate at [3, 1] that holds open a gate at [4, 1], and past a key and a door, to the exit at [9, 1]. So a
/// player clears it by holding right. A monster of the designer's own, "Pumpkin", walks beyond the corridor's wall.
void makeCorridorMission();

} // namespace gridfire::test
