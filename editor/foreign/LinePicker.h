#pragma once

#include "gamecore/store/formats/sketch/Sketch.h"

#include <QListView>

namespace gridfire {

/// Shows the lines of a text file, and lets the user mark those that hold its grid: by dragging over them, or with
/// Shift and the arrows.
class LinePicker final : public QListView {
public:
    /// It begins with the lines that were taken.
    LinePicker(const GridText& source, std::function<void(LineRange)> onPicked);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    std::function<void(LineRange)> m_onPicked;
};

} // namespace gridfire
