#include "gamecore/store/formats/textmap/TextMapFormat.h"

#include "gamecore/store/io/Files.h"

#include <QRegularExpression>

namespace gridfire {
namespace {

bool isSpawnSymbol(QChar symbol) {
    return (symbol >= '0' && symbol <= '9') || (symbol >= 'A' && symbol <= 'Z');
}

bool isLetterUpTo(QChar symbol, char last) {
    return symbol >= textmap::firstStart && symbol <= last;
}

bool isGround(QChar symbol) {
    return symbol == textmap::floor || symbol == textmap::wall;
}

bool isMapSymbol(QChar symbol) {
    return isGround(symbol) || isSpawnSymbol(symbol) || isLetterUpTo(symbol, textmap::lastReserved);
}

/// Blanks mean nothing in a map, and neither does the mark with which DOS ends a file.
QStringView bare(QStringView line) {
    return (line.endsWith(u'\x1a') ? line.chopped(1) : line).trimmed();
}

class TextMapReader {
public:
    TextMapReader(const Game& game, std::string name)
        : m_schema(game.info().schema), m_loaded{blankLevel(game, std::move(name), {textmap::side, textmap::side})} {}

    LoadedLevel read(const QString& text) && {
        forEachLine(text, [this](QStringView whole, int number) {
            m_line = number;
            if (const QStringView line = bare(whole); line.contains(u'=')) {
                readTable(line);
            } else if (!line.isEmpty()) {
                readRow(line);
            }
        });
        if (m_rowCount != textmap::side) {
            throw FormatError(
                phrase("Store", "the grid has %1 rows, and a text map has %2").arg(m_rowCount).arg(textmap::side));
        }
        giveTables();
        if (!m_reserved.isEmpty()) {
            m_loaded.warnings.push_back(phrase("Store", "these letters are reserved, and are read as floor: %1")
                                            .arg(m_reserved.values().join(", ")));
        }
        m_loaded.isForeign = true;
        return std::move(m_loaded);
    }

private:
    [[noreturn]] void refuse(Phrase cause) const {
        throw FormatError(phrase("Store", "line %1: %2").arg(m_line).arg(std::move(cause)));
    }

    void readRow(QStringView row) {
        if (!m_tables.empty()) {
            refuse(phrase("Store", "expected a table such as 7=b3K1,2,5, found \"%1\"").arg(excerptOf(row)));
        }
        if (const auto* odd = std::ranges::find_if_not(row, isMapSymbol); odd != row.end()) {
            refuse(phrase("Store", "cell %1 is \"%2\", which a text map does not have; it can be: . * 0-9 A-Z a-x")
                       .arg(Cell{static_cast<int>(odd - row.begin()), m_rowCount})
                       .arg(QStringView(odd, odd->isHighSurrogate() ? 2 : 1).toString()));
        }
        if (row.size() != textmap::side) {
            refuse(phrase("Store", "row %1 has %2 cells, and those of a text map have %3 (rows count from 0)")
                       .arg(m_rowCount)
                       .arg(row.size())
                       .arg(textmap::side));
        }
        for (int x = 0; x < textmap::side && m_rowCount < textmap::side; ++x) {
            readCell({x, m_rowCount}, row[x].toLatin1());
        }
        ++m_rowCount;
    }

    void readCell(Cell cell, char symbol) {
        Level& level = m_loaded.level;
        level.terrain[cell] = symbol == textmap::wall ? m_schema.border : m_schema.floor;
        if (isSpawnSymbol(symbol)) {
            level.objects.push_back({"spawn", cell, {{"symbol", std::string{symbol}}}});
        } else if (isLetterUpTo(symbol, textmap::lastStart)) {
            const int index = symbol - textmap::firstStart;
            level.objects.push_back(
                {"start",
                 cell,
                 {{"team", (index / textmap::slotsPerTeam) + 1}, {"slot", (index % textmap::slotsPerTeam) + 1}}});
        } else if (!isGround(symbol) && !m_reserved.contains(symbol)) {
            m_reserved[symbol] = QString("\"%1\" [%2, %3]").arg(symbol).arg(cell.x).arg(cell.y);
        }
    }

    int numberIn(QStringView text, int max, const Phrase& what) const {
        const std::optional<long long> number = wholeNumberIn(text, 0, max);
        if (!number) {
            refuse(phrase("Store", "%1: expected a whole number from 0 to %2, found \"%3\"")
                       .arg(what)
                       .arg(max)
                       .arg(excerptOf(text)));
        }
        return static_cast<int>(*number);
    }

    Weights readItems(QStringView text) const {
        const auto& type = textmap::spawnProperty<WeightsType>(m_schema, "items");
        Weights weights;
        for (QStringView rest = text.trimmed(); !rest.isEmpty();) {
            const std::string letter = rest.first(1).toString().toStdString();
            if (std::ranges::count(type.keywords, letter, &Keyword::id) == 0) {
                refuse(phrase("Store", "the item \"%1\" is unknown; it can be: %2")
                           .arg(letter)
                           .arg(joinNames(type.keywords, &Keyword::id)));
            }
            const auto* next = std::find_if(rest.begin() + 1, rest.end(), [](QChar each) { return each.isLetter(); });
            // A letter that comes twice has both its weights.
            weights[letter] += numberIn({rest.begin() + 1, next}, WeightsType::maxWeight - weights[letter],
                                        phrase("Store", "the weight of \"%1\"").arg(letter));
            rest = {next, rest.end()};
        }
        return weights;
    }

    void readTable(QStringView line) {
        const QStringView symbol = line.first(line.indexOf(u'=')).trimmed();
        const QStringView table = line.sliced(line.indexOf(u'=') + 1);
        if (symbol.size() != 1 || !isSpawnSymbol(symbol.front())) {
            refuse(phrase("Store", "\"%1\" is no spawn character; those are 0-9 and A-Z").arg(excerptOf(symbol)));
        }
        if (table.count(u',') != 2) {
            refuse(phrase("Store", "expected a table such as 7=b3K1,2,5, found \"%1\"").arg(excerptOf(line)));
        }
        const QList<QStringView> parts = table.split(u',');
        const int maxSeconds = textmap::spawnProperty<IntervalType>(m_schema, "delay").bounds.max;
        const Interval delay{numberIn(parts[1], maxSeconds, phrase("Store", "the least delay")),
                             numberIn(parts[2], maxSeconds, phrase("Store", "the most delay"))};
        if (delay.min > delay.max) {
            refuse(phrase("Store", "the least delay of \"%1\", %2, is more than the most, %3")
                       .arg(symbol.toString())
                       .arg(delay.min)
                       .arg(delay.max));
        }
        const std::string name = symbol.toString().toStdString();
        const Properties properties{{"items", readItems(parts[0])}, {"delay", delay}, {"symbol", name}};
        if (m_tables.try_emplace(name, properties).first->second != properties) {
            refuse(phrase("Store", "the spawn character \"%1\" has two different definitions").arg(name));
        }
    }

    void giveTables() {
        std::map<std::string, Properties> unused = m_tables;
        std::map<std::string, Cell> undefined;
        for (LevelObject& object : m_loaded.level.objects) {
            const auto symbol = propertyOr<std::string>(object.properties, "symbol", {});
            if (m_tables.contains(symbol)) {
                object.properties = m_tables.at(symbol);
                unused.erase(symbol);
            } else if (!symbol.empty()) {
                undefined.try_emplace(symbol, object.at);
            }
        }
        const auto quoted = [](const auto& each) { return '"' + each.first + '"'; };
        if (!undefined.empty()) {
            const auto& [symbol, cell] = *undefined.begin();
            throw FormatError((undefined.size() == 1
                                   ? phrase("Store", "the spawn character %1 at %2 has no definition; add a line such "
                                                     "as %3=b3K1,2,5 below the grid")
                                   : phrase("Store", "the spawn characters %1, the first at %2, have no definition; "
                                                     "add lines such as %3=b3K1,2,5 below the grid"))
                                  .arg(joinNames(undefined, quoted))
                                  .arg(cell)
                                  .arg(symbol));
        }
        if (!unused.empty()) {
            m_loaded.warnings.push_back(
                phrase("Store", "no cell uses these tables, so they are left out: %1").arg(joinNames(unused, quoted)));
        }
    }

    const Schema& m_schema;
    LoadedLevel m_loaded;
    int m_line = 0;
    int m_rowCount = 0;
    /// By symbol.
    std::map<std::string, Properties> m_tables;
    /// Each letter, with the first place that has it.
    QMap<char, QString> m_reserved;
};

} // namespace

Confidence TextMapFormat::recognise(const Source& source, const Legend& legend) const {
    if (source.syntax != Source::Syntax::Text) {
        return Confidence::None;
    }
    static const QRegularExpression table(R"(^\S\s*=\s*([A-Za-z]\s*\d+\s*)+,\s*\d)");
    constexpr int longestTable = 200;
    bool hasTable = false;
    int rows = 0;
    int fullRows = 0;
    qsizetype cells = 0;
    qsizetype ground = 0;
    qsizetype odd = 0;
    std::map<QChar, int> starts;
    forEachLine(source.text, [&](QStringView whole, int /*number*/) {
        const QStringView line = bare(whole);
        if (line.contains(u'=')) {
            hasTable = hasTable || table.match(line.left(longestTable).toString()).hasMatch();
        } else if (!line.isEmpty()) {
            ++rows;
            fullRows += line.size() == textmap::side ? 1 : 0;
            cells += line.size();
            ground += std::ranges::count_if(line, isGround);
            odd += line.size() - std::ranges::count_if(line, isMapSymbol);
            for (const QChar symbol : line) {
                starts[symbol] += isLetterUpTo(symbol, textmap::lastStart) ? 1 : 0;
            }
        }
    });
    if (hasTable && ground > 0) {
        return Confidence::Likely;
    }
    // Home-made grids use letters too, but the same one over and over.
    const auto lone = std::ranges::count(starts | std::views::values, 1);
    const auto repeated = std::ranges::count_if(starts | std::views::values, [](int count) { return count > 2; });
    const bool isFlawless = rows == textmap::side && fullRows == rows && odd == 0;
    const bool isNear = 2 * fullRows > rows && lone >= 2 && odd <= 2;
    const bool hasGrid = (isFlawless || isNear) && repeated == 0 && 2 * ground > cells;
    // Without a table it could be a plain grid as well, and a legend says that it is one.
    return hasGrid && legend.meanings.empty() ? Confidence::Likely : Confidence::None;
}

LevelFormat::Reading TextMapFormat::read(const Source& source, const Catalog& /*catalog*/,
                                         const Legend& /*legend*/) const {
    return TextMapReader(*game(), source.stem()).read(source.text);
}

Result<> TextMapFormat::write(const QString& path, const Level& level, const Catalog& catalog) const {
    const GameInfo& info = catalog.gameOf(level).info();
    const Result<QByteArray> bytes =
        canWrite(catalog.gameOf(level))
            ? catchFormatError([&] { return textmap::write(level, info.schema); })
            : failure(phrase("Store", "it is a level of %1, which has no text maps").arg(info.title));
    return bytes ? saveFile(path, *bytes)
                 : failure(inFile(path, phrase("Store", "a text map cannot hold this level: %1").arg(bytes.error())));
}

} // namespace gridfire
