#pragma once

#include "editor/tools/CellSet.h"
#include "gamecore/model/Schema.h"

/// Where a level's monster sets lie on the canvas, and what they are called.
namespace gridfire {

/// The property that holds a set's zone. It is null if the game's sets have none.
const PropertySpec* zoneSpecOf(const Schema& schema);

std::optional<QRect> zoneOf(const MonsterSet& set);
/// Gives a set that has a zone another one.
void moveZone(MonsterSet& set, const QRect& cells);
Area areaOfCells(const QRect& cells);
QRect flipped(const QRect& cells, Flip flip, Size within);
bool liesWithin(const MonsterSet& set, const CellSet& cells);

/// Passes each zone through `change`, and then fits it into the level. A zone keeps at least one cell.
void reshapeZones(Level& level, const std::function<QRect(const QRect&)>& change);

/// For each set, the cell where its marker is drawn and its wires end. That is the first free cell of its zone, or of
/// the level's top row if it has none.
std::vector<Cell> markerCellsOf(const Level& level);
/// The set whose marker is in this cell, or else the one with the smallest zone that holds it.
std::optional<std::size_t> setAt(const Level& level, std::span<const Cell> markers, Cell cell);

std::string nameOfSet(const MonsterSet& set);
/// Its name, or else its count and kind.
Phrase labelOfSet(const MonsterSet& set, const Level& level, const Schema& schema);

} // namespace gridfire
