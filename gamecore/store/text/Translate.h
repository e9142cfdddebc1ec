#pragma once

#include "gamecore/base/Phrase.h"

#include <QStringList>

namespace gridfire {

/// In the user's language. Arguments are put in once, so a `%1` in a user's text stays as it is.
QString translate(const Phrase& phrase);
QStringList translateAll(const std::vector<Phrase>& phrases);

/// With a capital first letter, for a message that stands alone.
QString translateSentence(const Phrase& phrase);

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(QByteArrayView(utf8));
}

/// "yard.json: cause".
Phrase inFile(const QString& file, Phrase cause);

/// The same result, with the file named in its error.
template <typename T>
Result<T> naming(const QString& file, Result<T> result) {
    return result ? std::move(result) : failure(inFile(file, result.error()));
}

/// "a, b, c".
template <typename Range, typename Name>
std::string joinNames(const Range& range, Name name) {
    std::string joined;
    for (const auto& element : range) {
        joined += joined.empty() ? "" : ", ";
        joined += std::invoke(name, element);
    }
    return joined;
}

} // namespace gridfire
