#pragma once

#include "gamecore/store/io/FormatError.h"

#include <QStringList>

#include <functional>
#include <optional>

/// The checks and messages that the readers of all formats share.
namespace gridfire {

/// Lists names for a message, each once and in quotes. A long list is cut short.
std::string quotedList(const QStringList& names);
std::string numberList(const QList<int>& numbers);

/// Adds the warning with the list as its last argument, unless the list is empty.
void warnAbout(std::vector<Phrase>& warnings, const QStringList& names, const Phrase& warning);
void warnAbout(std::vector<Phrase>& warnings, const QList<int>& numbers, const Phrase& warning);

/// Says why a level of this size is too large, if it is.
std::optional<Phrase> sizeError(long long columns, long long rows);
/// Throws that cause as a FormatError.
void checkSize(long long columns, long long rows);

/// Returns the length that most rows have. Of equally common ones, the first to reach that count wins.
int commonWidth(const std::vector<int>& lengths);
/// Throws FormatError for the first row that is not `width` long, and names its place in the file.
void checkRowLengths(const std::vector<int>& lengths, int width, const std::function<Phrase(int row)>& placeOf);

/// The cause for a file in which nothing was recognised.
Phrase notALevel();

} // namespace gridfire
