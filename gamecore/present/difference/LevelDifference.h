#pragma once

#include "gamecore/model/Catalog.h"

namespace gridfire {

/// How a cell of one version of a level differs from its counterpart in the other.
struct CellChange {
    bool terrain = false;
    bool objects = false;
    /// The other version lacks its row or its column. The two flags above are then not set.
    bool isExtra = false;

    bool operator==(const CellChange&) const = default;
};

struct LevelDifference {
    /// Each has the size of its version.
    Grid<CellChange> before;
    Grid<CellChange> after;
    /// Each says in one line how something differs that is not a cell.
    std::vector<Phrase> notes;

    bool hasChangedCells() const;
    bool isEmpty() const { return notes.empty() && !hasChangedCells(); }
};

/// The difference is empty only if the levels are equal. Levels of two games have no cells marked.
LevelDifference compareLevels(const Level& before, const Level& after, const Catalog& catalog);

/// Returns "Label: before → after".
Phrase changeNote(Phrase label, Phrase before, Phrase after);

/// Adds such a note, with the texts in quotation marks, if they differ.
void noteTextChange(std::vector<Phrase>& notes, Phrase label, const std::string& before, const std::string& after);

} // namespace gridfire
