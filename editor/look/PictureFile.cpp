#include "editor/look/PictureFile.h"

#include "gamecore/store/io/Files.h"
#include "gamecore/store/text/Translate.h"
#include "gamecore/store/themes/Picture.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>

namespace gridfire {
namespace {

constexpr int maxPictureFileMiB = 64;
/// Unpacked, a larger picture would be more than Qt allows itself.
constexpr qint64 maxImportedMegapixels = 60;

QStringList pictureEndings() {
    QStringList endings;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        endings.push_back(QString::fromLatin1(format));
    }
    return endings;
}

Result<QImage> decodeAnyPicture(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    // Cameras store a photo as it was taken, and note which way is up.
    reader.setAutoTransform(true);
    if (!reader.canRead()) {
        return failure(
            phrase("Look", "it is no picture in a format that Gridfire reads: %1").arg(pictureEndings().join(", ")));
    }
    const QSize size = reader.size();
    if (reader.format().startsWith("svg")) {
        reader.setScaledSize(size.scaled(drawnPictureSide, drawnPictureSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    } else if (qint64{size.width()} * size.height() > maxImportedMegapixels * 1'000'000) {
        return failure(phrase("Look", "it is too large (%1×%2): the limit is %3 megapixels")
                           .arg(size.width())
                           .arg(size.height())
                           .arg(maxImportedMegapixels));
    }
    QImage picture = reader.read();
    return picture.isNull() ? failure(phrase("Look", "it is damaged or cut short"))
                            : Result<QImage>(std::move(picture));
}

} // namespace

Result<QByteArray> importPicture(const QString& path) {
    if (const QFileInfo file(path); file.exists() && !file.isFile()) {
        return failure(inFile(path, phrase("Look", "it is not a file")));
    }
    const Result<QByteArray> bytes = readFile(path, maxPictureFileMiB);
    Result<QImage> picture = bytes ? naming(path, decodeAnyPicture(*bytes)) : failure(bytes.error());
    if (!picture) {
        return failure(picture.error());
    }
    // Qt loses the colours of a one-bit picture when it scales it.
    if (picture->colorCount() > 0) {
        picture->convertTo(QImage::Format_ARGB32);
    }
    if (std::max(picture->width(), picture->height()) > drawnPictureSide) {
        const QSize fitted = picture->size().scaled(drawnPictureSide, drawnPictureSide, Qt::KeepAspectRatio);
        *picture = picture->scaled(fitted.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    picture->convertTo(QImage::Format_RGBA8888);
    picture->convertToColorSpace(QColorSpace::SRgb);
    // Only the pixels are kept, so a photo's place and date do not travel with the pack.
    return naming(path, encodePicture({picture->size(), QByteArray(reinterpret_cast<const char*>(picture->constBits()),
                                                                   picture->sizeInBytes())}));
}

QString pictureFileFilter() {
    return translate(phrase("Look", "Pictures (%1)").arg(QString("*." + pictureEndings().join(" *."))));
}

} // namespace gridfire
