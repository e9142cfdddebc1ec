#include "gamecore/store/themes/Picture.h"

#include "gamecore/store/io/Files.h"

#include <QScopeGuard>
#include <QtEndian>

#include <png.h>

#include <array>

namespace gridfire {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";
constexpr qsizetype bytesPerPixel = 4;

/// Leaves out the chunks that hold no pixels. libpng would unpack their texts, which can fill gigabytes.
QByteArray withPixelChunksOnly(QByteArrayView png) {
    // A chunk has its length and its type before its content, and a checksum after it.
    constexpr qsizetype framingBytes = 12;
    constexpr std::array<QByteArrayView, 5> needed{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
    QByteArray kept = pngSignature.toByteArray();
    for (QByteArrayView rest = png.sliced(kept.size()); rest.size() >= framingBytes;) {
        const qsizetype size = std::min(framingBytes + qFromBigEndian<quint32>(rest.data()), rest.size());
        if (std::ranges::find(needed, rest.sliced(4, 4)) != needed.end()) {
            kept += rest.first(size);
        }
        rest = rest.sliced(size);
    }
    return kept;
}

/// Calls `visit(index, weight)` for each of `from` pixels in a row that pixel `place` of `to` covers. The weights add
/// up to `from`.
void forEachCovered(int place, int from, int to, const auto& visit) {
    for (int index = place * from / to; index * to < (place + 1) * from; ++index) {
        visit(index, std::min((index + 1) * to, (place + 1) * from) - std::max(index * to, place * from));
    }
}

void appendAverage(Pixels& reduced, const Pixels& whole, int x, int y) {
    const int width = whole.size.width();
    const auto* bytes = reinterpret_cast<const uchar*>(whole.rgba.constData());
    // A colour counts by its alpha, or what is transparent would bleed into the edges.
    std::array<qint64, 3> colours{};
    qint64 alpha = 0;
    forEachCovered(y, whole.size.height(), reduced.size.height(), [&](int row, qint64 rowWeight) {
        forEachCovered(x, width, reduced.size.width(), [&](int column, qint64 columnWeight) {
            const uchar* pixel = bytes + (((qsizetype{row} * width) + column) * bytesPerPixel);
            const qint64 weight = rowWeight * columnWeight * pixel[3];
            alpha += weight;
            for (std::size_t channel = 0; channel < colours.size(); ++channel) {
                colours[channel] += weight * pixel[channel];
            }
        });
    });
    for (const qint64 colour : colours) {
        reduced.rgba += static_cast<char>(alpha == 0 ? 0 : colour / alpha);
    }
    reduced.rgba += static_cast<char>(alpha / (qint64{width} * whole.size.height()));
}

} // namespace

Result<Pixels> decodePicture(const QByteArray& png) {
    if (!png.startsWith(pngSignature)) {
        return failure(phrase("Store", "it is not a PNG picture"));
    }
    if (png.size() > maxPictureMiB * bytesPerMiB) {
        return failure(tooLarge(maxPictureMiB));
    }
    const QByteArray bytes = withPixelChunksOnly(png);
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    const auto release = qScopeGuard([&] { png_image_free(&image); });
    const auto damage = [&] {
        return failure(phrase("Store", "it is damaged or cut short (%1)").arg(std::data(image.message)));
    };
    if (png_image_begin_read_from_memory(&image, bytes.constData(), bytes.size()) == 0) {
        return damage();
    }
    if (std::cmp_greater(std::max(image.width, image.height), maxPictureSide)) {
        return failure(phrase("Store", "it is too large (%1×%2): the limit is %3×%3 pixels")
                           .arg(image.width)
                           .arg(image.height)
                           .arg(maxPictureSide));
    }
    image.format = PNG_FORMAT_RGBA;
    // Paint programs mean the same colours with 16 bits as with 8.
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Pixels pixels{{static_cast<int>(image.width), static_cast<int>(image.height)},
                  QByteArray(bytesPerPixel * image.width * image.height, '\0')};
    if (png_image_finish_read(&image, nullptr, pixels.rgba.data(), 0, nullptr) == 0) {
        return damage();
    }
    return pixels;
}

Result<Pixels> decodeForDrawing(const QByteArray& png) {
    Result<Pixels> whole = decodePicture(png);
    if (!whole || std::max(whole->size.width(), whole->size.height()) <= drawnPictureSide) {
        return whole;
    }
    Pixels reduced{whole->size.scaled(drawnPictureSide, drawnPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1})};
    for (int y = 0; y < reduced.size.height(); ++y) {
        for (int x = 0; x < reduced.size.width(); ++x) {
            appendAverage(reduced, *whole, x, y);
        }
    }
    return reduced;
}

Result<QByteArray> encodePicture(const Pixels& pixels) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = pixels.size.width();
    image.height = pixels.size.height();
    image.format = PNG_FORMAT_RGBA;
    // This is more than even noise takes.
    QByteArray png((pixels.rgba.size() * 2) + 1024, Qt::Uninitialized);
    png_alloc_size_t size = png.size();
    if (png_image_write_to_memory(&image, png.data(), &size, 0, pixels.rgba.constData(), 0, nullptr) == 0) {
        return failure(phrase("Store", "it cannot be stored as a PNG picture (%1)").arg(std::data(image.message)));
    }
    return png.first(static_cast<qsizetype>(size));
}

} // namespace gridfire
