#include "editor/share/LevelPicture.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

namespace gridfire {
namespace {

constexpr int maxBoardPixels = 4096;
constexpr int minPictureWidth = 480;

/// A power of two, since thumbnails are drawn at those and any other size would blur the tiles.
int cellPixelsFor(Size cells) {
    int pixels = 64;
    while (pixels * std::max(cells.width, cells.height) > maxBoardPixels) {
        pixels /= 2;
    }
    return pixels;
}

} // namespace

QImage levelPicture(const Level& level, const Game& game) {
    const Size cells = level.terrain.size();
    QSize board = (QSize(cells.width, cells.height) * cellPixelsFor(cells)).grownBy(QMargins() + thumbnailMargin);
    board.setWidth(std::max(board.width(), minPictureWidth));
    const int textPixels = std::max(board.width() / 60, 16);

    QImage picture(board + QSize(0, 5 * textPixels), QImage::Format_RGB32);
    picture.fill(colour::window);
    QPainter painter(&picture);
    painter.drawPixmap(0, 0, thumbnailOf(level, game, board, 1));
    QStringList facts{"Gridfire", translate(game.info().title)};
    if (!level.author.empty()) {
        facts += shortened(toQString(level.author));
    }
    const QRect name(textPixels, board.height() + (textPixels / 2), board.width() - (2 * textPixels), 2 * textPixels);
    drawLine(painter, name, toQString(level.name).simplified(), fontOf(textPixels * 3 / 2), colour::text);
    drawLine(painter, name.translated(0, 2 * textPixels), facts.join(" · "), fontOf(textPixels, QFont::Normal),
             colour::dim);
    painter.end();
    return picture;
}

} // namespace gridfire
