#pragma once

#include "gamecore/base/Phrase.h"

#include <QStringList>

#include <exception>
#include <functional>

namespace gridfire {

/// Where a file lies, on disk or in an archive: some formats keep a part of a level in a file beside it.
struct Folder {
    /// Takes a path as the level's file writes it. An error gives the cause and names the file.
    std::function<Result<QByteArray>(const QString& path)> read;
    /// The names of the files with this ending.
    std::function<QStringList(const QString& ending)> list;
};

/// Reads ordinary files only, within the limit of a level file: a map must not be able to wait on a pipe.
Folder folderOnDisk(const QString& path);

/// A file that may hold a level.
struct Source {
    /// Without its folder.
    QString name;
    QByteArray bytes;
    Folder folder;

    /// For a level that has no name of its own.
    std::string stem() const;
};

/// Thrown while another program's file is read, and turned into a Result by readAnyLevel (Formats.h).
struct ForeignError : std::exception {
    explicit ForeignError(Phrase why) : cause(std::move(why)) {}

    Phrase cause;
};

template <typename T>
T orRefuse(Result<T> result) {
    if (!result) {
        throw ForeignError(result.error());
    }
    return std::move(*result);
}

/// As decodeText, but text that is not UTF-8 is taken for Latin-1, in which older programs wrote their comments.
QString decodeLeniently(const QByteArray& bytes);

/// Refuses a size over the limit.
void checkSize(long long columns, long long rows);

/// Calls `visit(line, number)` for each line, numbered from 1.
template <typename Visit>
void forEachLine(const QString& text, Visit visit) {
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        visit(line, ++number);
    }
}

} // namespace gridfire
