#include "gamecore/store/io/TextDecoding.h"

#include "gamecore/store/text/Translate.h"

#include <QStringDecoder>

namespace gridfire {
namespace {

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Our files begin with an ASCII character, so UTF-16 without a mark shows in where its zero byte is.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

std::string withPlainLineEnds(QString text) {
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

} // namespace

Result<std::string> decodeText(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (encoding == QStringConverter::Utf8 && decoder.hasError()) {
        const std::string before = withPlainLineEnds(text.left(text.indexOf(QChar::ReplacementCharacter)));
        return failure(phrase("Store", "%1: this is not UTF-8 text; save the file as UTF-8")
                           .arg(placeInText(before, before.size())));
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

std::string foldKeyword(std::string_view word) {
    const bool isFolded = std::ranges::all_of(word, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    return isFolded ? std::string(word) : toQString(word).trimmed().toLower().toStdString();
}

std::string excerptOf(std::string_view utf8) {
    constexpr qsizetype maxLetters = 40;
    const QString text = toQString(utf8.substr(0, 8 * maxLetters));
    return (text.size() > maxLetters ? text.left(maxLetters) + u'…' : text).toStdString();
}

} // namespace gridfire
