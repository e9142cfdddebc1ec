#include "gamecore/store/formats/ini/IniFile.h"

#include "gamecore/store/formats/Source.h"
#include "gamecore/store/io/FormatError.h"
#include "gamecore/store/io/TextDecoding.h"

#include <QRegularExpression>

#include <cmath>

namespace gridfire {
namespace {

constexpr int maxIniEntries = 10'000;
constexpr double maxIniNumber = 1e6;

std::optional<QStringView> sectionOn(QStringView line) {
    const qsizetype end = line.startsWith(u'[') ? line.indexOf(u']') : -1;
    return end < 0 ? std::nullopt : std::optional(line.mid(1, end - 1).trimmed());
}

/// It is empty if the line is no entry.
QStringView keyOn(QStringView line) {
    const qsizetype end = line.startsWith(u';') ? -1 : line.indexOf(u'=');
    return end < 0 ? QStringView() : line.left(end).trimmed();
}

template <typename Test>
bool hasLine(const QString& text, Test test) {
    return std::ranges::any_of(QStringView(text).tokenize(u'\n'),
                               [&](QStringView line) { return test(line.trimmed()); });
}

} // namespace

Phrase IniEntry::at(const Phrase& cause) const {
    return phrase("Store", "line %1: %2").arg(line).arg(cause);
}

IniFile::IniFile(const QString& text) {
    QString section;
    int count = 0;
    forEachLine(text, [&](QStringView written, int number) {
        const QStringView line = written.trimmed();
        if (const std::optional<QStringView> heading = sectionOn(line)) {
            section = heading->toString().toLower();
        } else if (const QString key = keyOn(line).toString(); !key.isEmpty()) {
            const IniEntry entry{key, line.mid(line.indexOf(u'=') + 1).trimmed().toString(), number};
            if (++count > maxIniEntries) {
                throw FormatError(
                    entry.at(phrase("Store", "there are too many entries: the limit is %1").arg(maxIniEntries)));
            }
            m_entries[{section, key.toLower()}] = entry;
        }
    });
}

const IniEntry* IniFile::find(const QString& section, const QString& key) const {
    const auto found = m_entries.find({section.toLower(), key.toLower()});
    return found == m_entries.end() ? nullptr : &found->second;
}

const IniEntry& IniFile::require(const QString& section, const QString& key) const {
    const IniEntry* entry = find(section, key);
    if (entry == nullptr) {
        throw FormatError(phrase("Store", "\"%1\" is missing from the section [%2]").arg(key).arg(section));
    }
    return *entry;
}

QString IniFile::text(const QString& section, const QString& key) const {
    const IniEntry* entry = find(section, key);
    return entry == nullptr ? QString() : entry->value;
}

double IniFile::numberIn(const IniEntry& entry, std::vector<Phrase>& warnings) {
    static const QRegularExpression number(R"(^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)");
    const QString digits = number.match(entry.value).captured();
    if (digits.isEmpty()) {
        throw FormatError(entry.at(
            phrase("Store", "\"%1\" must be a number, not \"%2\"").arg(entry.key).arg(excerptOf(entry.value))));
    }
    if (const QString rest = entry.value.mid(digits.size()).trimmed(); !rest.isEmpty() && !rest.startsWith(u';')) {
        warnings.push_back(phrase("Store", "line %1: \"%2\" is taken for %3")
                               .arg(entry.line)
                               .arg(excerptOf(entry.value))
                               .arg(excerptOf(digits)));
    }
    return std::clamp(digits.toDouble(), -maxIniNumber, maxIniNumber);
}

std::optional<int> IniFile::integer(const QString& section, const QString& key, std::vector<Phrase>& warnings) const {
    const IniEntry* entry = find(section, key);
    if (entry == nullptr || entry->value.isEmpty()) {
        return std::nullopt;
    }
    return static_cast<int>(numberIn(*entry, warnings));
}

bool IniFile::hasSection(const QString& text, const QString& section) {
    return hasLine(text, [&](QStringView line) {
        return sectionOn(line).value_or(QStringView()).compare(section, Qt::CaseInsensitive) == 0;
    });
}

bool IniFile::hasKey(const QString& text, const QString& key) {
    return hasLine(text, [&](QStringView line) { return keyOn(line).compare(key, Qt::CaseInsensitive) == 0; });
}

} // namespace gridfire
