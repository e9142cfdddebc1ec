#pragma once

#include "gamecore/store/io/FormatError.h"
#include "gamecore/store/zip/ZipWriter.h"

#include <QBuffer>

namespace gridfire::test {

struct ZipItem {
    QString name;
    QByteArray bytes;
};

inline Result<QByteArray> buildZip(const std::vector<ZipItem>& items) {
    return catchFormatError([&] {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        ZipWriter zip(buffer);
        for (const ZipItem& item : items) {
            zip.add(item.name, item.bytes);
        }
        zip.finish();
        return QByteArray(buffer.data());
    });
}

} // namespace gridfire::test
