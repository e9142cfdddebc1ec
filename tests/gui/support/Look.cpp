#include "tests/gui/support/Look.h"

#include "tests/gui/support/User.h"

#include <QListWidget>
#include <QMimeData>

namespace gridfire::test {

QString writePicture(const QString& path, const QColor& colour, QSize size) {
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(colour);
    if (!picture.save(path)) {
        throw std::runtime_error("the picture cannot be written");
    }
    return path;
}

void dropOnPalette(const QString& entry, const QString& path) {
    auto& palette = shown<QListWidget>("palette");
    const QListWidgetItem* item = palette.findItems(entry, Qt::MatchStartsWith).value(0);
    if (item == nullptr) {
        throw std::runtime_error("the palette has no " + entry.toStdString());
    }
    palette.scrollToItem(item);
    const QPoint place = palette.viewport()->mapTo(palette.window(), palette.visualItemRect(item).center());
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(path)});
    // The events go through the window, which finds the widget that takes them.
    QWindow* window = palette.window()->windowHandle();
    QDragEnterEvent enter(place, Qt::CopyAction, &file, Qt::LeftButton, {});
    QDragMoveEvent move(place, Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, &file, Qt::LeftButton, {});
    for (QEvent* event : std::array<QEvent*, 3>{&enter, &move, &drop}) {
        QCoreApplication::sendEvent(window, event);
    }
    QCoreApplication::processEvents();
}

void giveWallPicture(const QString& path, const QColor& colour) {
    dropOnPalette("Wall", writePicture(path, colour));
    waitUntil([&] { return countPixels(shown<Canvas>().grab().toImage(), colour) > 0; }, "the wall's picture");
    press(Qt::Key_S, Qt::ControlModifier);
}

int countPixels(const QImage& picture, const QColor& colour) {
    const QImage opaque = picture.convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(opaque.constBits()), opaque.sizeInBytes() / sizeof(QRgb));
    return static_cast<int>(std::ranges::count(pixels, colour.rgb()));
}

} // namespace gridfire::test
