#pragma once

#include "gamecore/model/Catalog.h"
#include "gamecore/store/progress/PackProgress.h"

#include <QListWidget>

namespace gridfire {

/// Shows levels in the order of their play, each with its picture, its mark, and notes such as who sits it out.
class LevelList final : public QListWidget {
    Q_OBJECT

public:
    /// The levels must stay for as long as the list is shown. At first, none of them can be chosen.
    LevelList(std::span<const Level> levels, const Catalog& catalog);

    /// These two take an element for each level.
    void setMarks(const std::vector<LevelMark>& marks);
    void setNotes(const std::vector<std::vector<Phrase>>& notes);
    /// Lets the user make one of the first `count` levels the current one. The others are shown as locked.
    void offerChoice(int count);

protected:
    /// Takes only the keys that move through the list, since letters belong to the seats.
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace gridfire
