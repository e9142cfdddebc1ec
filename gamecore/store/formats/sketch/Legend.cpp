#include "gamecore/store/formats/sketch/Legend.h"

#include "gamecore/store/formats/LevelFormat.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

constexpr QStringView spaceName = u"space";

bool isQuoted(const QString& symbol) {
    return symbol.size() > 2 && symbol.front() == symbol.back() && QStringView(u"'\"").contains(symbol.front());
}

Result<> checkMeaning(const QString& word, const Catalog& catalog) {
    const auto knows = [&](const Game* game) { return findMeaning(word, game->info().schema).has_value(); };
    // Any game may know the word, but the message lists the words of one: the first that has a format.
    const auto format = std::ranges::find_if(catalog.levelFormats(), &LevelFormat::game);
    if (format == catalog.levelFormats().end() || std::ranges::any_of(catalog.games(), knows)) {
        return {};
    }
    return failure(unknownMeaning(word, (*format)->game()->info().schema));
}

} // namespace

Result<Legend> parseLegend(const QString& text, const Catalog& catalog) {
    // Only quotes can tell a symbol such as "a=1,b" from two entries.
    static const QRegularExpression quotedEntry(R"(^\s*"[^=].*?"=)");
    Legend legend;
    for (QString rest = text; !rest.trimmed().isEmpty();) {
        // A symbol has at least one character, and may hold equals signs, which no meaning does.
        qsizetype equals = rest.indexOf('=', 1);
        equals = equals < 0 ? equals : rest.lastIndexOf('=', rest.indexOf(',', equals));
        if (const QRegularExpressionMatch match = quotedEntry.match(rest); match.hasMatch()) {
            equals = match.capturedEnd() - 1;
        }
        if (equals < 0) {
            return failure(phrase("Store", "\"%1\" is not SYMBOL=MEANING, as in '#=wall,X=box'").arg(rest));
        }
        QString symbol = rest.left(equals).trimmed().normalized(QString::NormalizationForm_C);
        if (isQuoted(symbol)) {
            symbol = symbol.mid(1, symbol.size() - 2);
        }
        if (symbol.isEmpty() || symbol.compare(spaceName, Qt::CaseInsensitive) == 0) {
            symbol = " ";
        }
        const QString word = rest.mid(equals + 1).section(',', 0, 0).trimmed();
        if (const Result<> known = checkMeaning(word, catalog); !known) {
            return failure(known.error());
        }
        if (const auto [entry, isNew] = legend.meanings.emplace(symbol, word); !isNew && entry->second != word) {
            return failure(phrase("Store", "\"%1\" is given two meanings").arg(symbol));
        }
        rest = rest.mid(equals + 1).section(',', 1);
    }
    return legend;
}

const QString* Legend::find(const QString& symbol) const {
    auto found = meanings.find(symbol);
    if (found == meanings.end() && symbol.size() > 1) {
        const QString wanted =
            symbol.compare(spaceName, Qt::CaseInsensitive) == 0 ? " " : symbol.normalized(QString::NormalizationForm_C);
        found = std::ranges::find_if(
            meanings, [&](const auto& entry) { return entry.first.compare(wanted, Qt::CaseInsensitive) == 0; });
    }
    return found == meanings.end() ? nullptr : &found->second;
}

QString spelledOut(const QString& symbol) {
    const bool needsQuotes =
        isQuoted(symbol) || (symbol.size() > 1 && symbol.startsWith('"')) || symbol.section('=', 1).contains(',');
    return symbol == " " ? spaceName.toString() : (needsQuotes ? '"' + symbol + '"' : symbol);
}

} // namespace gridfire
