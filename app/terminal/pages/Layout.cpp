#include "app/terminal/pages/Layout.h"

#include "app/terminal/glyphs/Glyphs.h"

namespace gridfire::terminal {
namespace {

constexpr int minSideWidth = 20;
constexpr int maxSideWidth = 36;

} // namespace

Layout Layout::of(Size screen, Size level, bool hasCoordinates, int footerRows) {
    const Size margin = hasCoordinates ? Size{2, 1} : Size();
    const int otherRows = 2 + footerRows; // the title and the status
    const Size view{std::min(level.width, (screen.width - minSideWidth - margin.width) / columnsPerCell),
                    std::min(level.height, screen.height - otherRows - margin.height)};
    const Size framed{(view.width * columnsPerCell) + margin.width, view.height + margin.height};
    const Size size{std::clamp(framed.width + minSideWidth, std::min(usualScreen.width, screen.width), screen.width),
                    std::clamp(framed.height + otherRows, std::min(usualScreen.height, screen.height), screen.height)};
    const int bodyRows = size.height - otherRows;
    const int sideWidth = std::clamp(size.width - framed.width - 2, minSideWidth, maxSideWidth);
    const int leftWidth = size.width - sideWidth;
    const int top = framed.height < bodyRows ? 2 : 1;
    const int notesTop = top + framed.height + 1;
    return {.size = size,
            .board = {((leftWidth - framed.width) / 2) + margin.width, top, view.width * columnsPerCell, view.height},
            .side = {leftWidth + 1, top, sideWidth - 1 - (sideWidth > minSideWidth ? 1 : 0), bodyRows + 1 - top},
            .notes = {1, notesTop, leftWidth - 2, std::max(bodyRows + 1 - notesTop, 0)},
            .status = {1, bodyRows + 1, size.width - 1, 1}};
}

} // namespace gridfire::terminal
