#include "gamecore/store/text/Translate.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

QString patternOf(const Phrase& phrase) {
    return QCoreApplication::translate(phrase.context(), phrase.source().c_str());
}

} // namespace

QString translate(const Phrase& phrase) {
    if (phrase.context() == nullptr) {
        return toQString(phrase.source());
    }
    const QString pattern = patternOf(phrase);
    QString text;
    for (qsizetype index = 0; index < pattern.size(); ++index) {
        const int number = pattern[index] == u'%' && index + 1 < pattern.size() ? pattern[index + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(phrase.arguments())) {
            text += translate(phrase.arguments()[number - 1]);
            ++index;
        } else {
            text += pattern[index];
        }
    }
    return text;
}

QStringList translateAll(const std::vector<Phrase>& phrases) {
    QStringList texts;
    std::ranges::transform(phrases, std::back_inserter(texts), [](const Phrase& each) { return translate(each); });
    return texts;
}

QString translateSentence(const Phrase& phrase) {
    const QString text = translate(phrase);
    // A file's name, or other text of the user's, keeps its case.
    const bool beginsWithOurs = phrase.context() != nullptr && !patternOf(phrase).startsWith('%');
    return beginsWithOurs ? text.left(1).toUpper() + text.mid(1) : text;
}

Phrase inFile(const QString& file, Phrase cause) {
    return phrase("Store", "%1: %2").arg(file).arg(std::move(cause));
}

} // namespace gridfire
