#include "gamecore/store/io/TextDecoding.h"

#include "gamecore/store/text/Translate.h"

#include <QStringDecoder>

#include <cmath>

namespace gridfire {
namespace {

constexpr qsizetype maxExcerptLetters = 40;

std::string withPlainLineEnds(QString text) {
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

Phrase notUtf8After(const QString& validText) {
    const std::string before = withPlainLineEnds(validText);
    return phrase("Store", "%1: this is not UTF-8 text; save the file as UTF-8")
        .arg(placeInText(before, before.size()));
}

} // namespace

std::optional<Phrase> missingMarkError(const QByteArray& bytes) {
    const qsizetype zero = bytes.left(2).indexOf('\0');
    return zero < 0 || QStringConverter::encodingForData(bytes) ? std::nullopt
                                                                : std::optional(notUtf8After(bytes.left(zero)));
}

Result<std::string> decodeText(const QByteArray& bytes) {
    if (const std::optional<Phrase> error = missingMarkError(bytes)) {
        return failure(*error);
    }
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (encoding == QStringConverter::Utf8 && decoder.hasError()) {
        return failure(notUtf8After(text.left(text.indexOf(QChar::ReplacementCharacter))));
    }
    if (decoder.hasError() || !text.isValidUtf16() || (encoding != QStringConverter::Utf8 && bytes.size() % 2 != 0)) {
        return failure(phrase("Store", "it begins as %1 text, but is not valid as that")
                           .arg(QStringConverter::nameForEncoding(encoding)));
    }
    while (text.startsWith(QChar::ByteOrderMark)) {
        text.remove(0, 1);
    }
    return withPlainLineEnds(std::move(text));
}

Phrase placeInText(std::string_view utf8, std::size_t offset) {
    const std::string_view before = utf8.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return phrase("Store", "line %1, column %2")
        .arg(std::ranges::count(before, '\n') + 1)
        .arg(std::ranges::count_if(line, beginsCharacter) + 1);
}

std::optional<long long> wholeNumberIn(QStringView text, long long min, long long max) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    const bool fits = isNumber && number == std::trunc(number) && number >= static_cast<double>(min) &&
                      number <= static_cast<double>(max);
    return fits ? std::optional(static_cast<long long>(number)) : std::nullopt;
}

std::string foldKeyword(std::string_view word) {
    const bool isFolded = std::ranges::all_of(word, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    return isFolded ? std::string(word) : toQString(word).trimmed().toLower().toStdString();
}

std::string excerptOf(std::string_view utf8) {
    return excerptOf(toQString(utf8.substr(0, 8 * maxExcerptLetters)));
}

std::string excerptOf(QStringView text) {
    return (text.size() > maxExcerptLetters ? text.left(maxExcerptLetters).toString() + u'…' : text.toString())
        .toStdString();
}

} // namespace gridfire
