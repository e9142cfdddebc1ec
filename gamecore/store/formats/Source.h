#pragma once

#include "gamecore/store/json/JsonValue.h"

#include <QStringList>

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

/// A file that may hold a level. It is decoded and parsed once, for all the formats that look at it.
struct Source {
    /// What the file begins as. It need not be valid as that.
    enum class Syntax { Json, Xml, Text, Binary };

    Source(QString fileName, QByteArray content, Folder location = {});

    /// The name for a level that has none of its own.
    std::string stem() const;
    /// The start of the text, which is enough to tell its syntax.
    QString head() const { return QStringView(text).trimmed().left(1000).toString(); }
    /// `ending` has no dot.
    bool hasEnding(const QString& ending) const { return name.endsWith('.' + ending, Qt::CaseInsensitive); }
    bool hasJsonEnding() const { return hasEnding("json") || hasEnding("tmj"); }
    /// The root value, or the reason why the file is not valid JSON.
    Result<JsonValue> json() const { return tape ? Result<JsonValue>(JsonValue(*tape, 0)) : failure(tape.error()); }

    /// The file's name, without its folder.
    QString name;
    QByteArray bytes;
    Folder folder;
    QString text;
    /// The name of the first XML element, in lower case.
    QString xmlRoot;
    Syntax syntax = Syntax::Text;
    Result<JsonTape> tape;
};

/// As decodeText, but text that is not UTF-8 is taken for Latin-1, in which older programs wrote their comments.
QString decodeLeniently(const QByteArray& bytes);

/// Does `work` on a file that a level refers to, and names that file in the FormatError that it may throw.
template <typename Work>
auto withinFile(const QString& path, Work work) {
    return orRefuse(naming(path, catchFormatError(work)));
}

/// Calls `visit(line, number)` for each line, numbered from 1.
template <typename Visit>
void forEachLine(const QString& text, Visit visit) {
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        visit(line, ++number);
    }
}

} // namespace gridfire
