#pragma once

#include "gamecore/store/io/Files.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

/// A JSON file that holds what somebody has earned, and so is written twice. Its errors name the file.
struct SparedFile {
    QString path;
    /// The spare copy, which stands in if the file is damaged.
    QString sparePath;
    int newestFormat = 1;
    int maxMiB = 1;

    /// Returns what `parse` makes of the file, or an empty value if there is no file. One that a later Gridfire has
    /// written is not damaged, so its spare is not tried.
    template <typename T>
    Result<T> read(Result<T> (*parse)(const QByteArray&)) const {
        if (!exists()) {
            return T();
        }
        Result<T> content = readFrom(path, parse);
        if (content || isNewer()) {
            return content;
        }
        const Result<T> spare = readFrom(sparePath, parse);
        return spare ? spare : content;
    }

    /// A file that `parse` refuses may still hold something that its owner can pick out, so a copy of it is kept.
    template <typename T>
    Result<> save(const QByteArray& bytes, Result<T> (*parse)(const QByteArray&)) const {
        return write(bytes, exists() && !readFrom(path, parse));
    }

private:
    template <typename T>
    Result<T> readFrom(const QString& file, Result<T> (*parse)(const QByteArray&)) const {
        const Result<QByteArray> bytes = readFile(file, maxMiB);
        return bytes ? naming(file, parse(*bytes)) : failure(bytes.error());
    }

    bool exists() const;
    bool isNewer() const;
    Result<> write(const QByteArray& bytes, bool keepsOld) const;
};

} // namespace gridfire
