#pragma once

#include "gamecore/base/Phrase.h"

#include <QByteArray>
#include <QString>

#include <functional>

class QFile;
class QIODevice;

namespace gridfire {

inline constexpr qint64 bytesPerMiB = qint64{1024} * 1024;

/// Told how far long work has come. Returns false to cancel it.
using Progress = std::function<bool(int done, int total)>;

Phrase cancelled();

/// Where the user's levels, saves and replays live. It may not exist yet.
QString userDataFolder();

/// The errors of these functions name the file.
Result<> openForReading(QFile& file);
Result<QByteArray> readRest(QFile& file, int maxMiB);
Result<QByteArray> readFile(const QString& path, int maxMiB);

/// The one way in which files are written: the path holds either all of the new bytes or all of the old.
/// Errors name `shownAs`, if it is given.
Result<> saveFile(const QString& path, const QByteArray& bytes, const QString& shownAs = {});

/// Does the same with what `write` writes. Its failure is returned as it is, unless the cause lay with the file.
Result<> saveFile(const QString& path, const std::function<Result<>(QIODevice&)>& write, const QString& shownAs = {});
Result<> makeFolder(const QString& path);

/// Moves to the trash, from where the user can get it back.
Result<> trashFile(const QString& path);

/// A stem for a file name that is safe on every system, whatever the text: at most 40 of a-z, 0-9 and "-".
QString fileStemFor(const QString& text);

/// Whether a file or folder can have this name on every system, and would not be hidden.
bool isPortableName(const QString& name);

/// Returns the first 16 hexadecimal digits of the SHA-256 hash.
QByteArray shortDigestOf(QByteArrayView bytes);

Phrase tooLarge(int maxMiB);

} // namespace gridfire
