#include "gamecore/store/formats/granatier/GranatierFormat.h"

#include "gamecore/store/formats/XmlElement.h"

#include <QFileInfo>
#include <QHash>

namespace gridfire {
namespace {

/// How many other .desktop files are asked whether they belong to an arena that has none of its own name.
constexpr int maxDesktopFiles = 64;

using Texts = QHash<QString, QString>;

QString unescaped(QStringView value) {
    QString text;
    for (qsizetype at = 0; at < value.size(); ++at) {
        const qsizetype escape =
            value[at] == u'\\' && at + 1 < value.size() ? QStringView(u"snt\\").indexOf(value[at + 1]) : -1;
        text += escape < 0 ? value[at] : QStringView(u" \n\t\\")[escape];
        at += escape < 0 ? 0 : 1;
    }
    return text;
}

bool isArenaGroup(QStringView line) {
    return line.trimmed().compare(u"[Arena]", Qt::CaseInsensitive) == 0;
}

/// By key in lower case. QSettings will not do: it splits a value at its commas, and reads only from the disk.
Texts readTexts(const QByteArray& bytes) {
    Texts texts;
    bool isInGroup = false;
    forEachLine(decodeLeniently(bytes), [&](QStringView line, int /*number*/) {
        const qsizetype equals = line.indexOf(u'=');
        if (line.trimmed().startsWith(u'[')) {
            isInGroup = isArenaGroup(line);
        } else if (isInGroup && equals > 0) {
            const QString key = line.left(equals).trimmed().toString().toLower();
            if (key == "name" || key == "description" || key == "author" || key == "filename") {
                texts.insert(key, unescaped(line.mid(equals + 1).trimmed()));
            }
        }
    });
    return texts;
}

Texts findTexts(const Source& arena) {
    const QString ownName = QFileInfo(arena.name).completeBaseName() + ".desktop";
    QStringList names = arena.folder.list(".desktop");
    const auto isOwn = [&](const QString& name) { return name.compare(ownName, Qt::CaseInsensitive) == 0; };
    std::ranges::stable_partition(names, isOwn);
    Texts namesake;
    for (const QString& name : names.mid(0, maxDesktopFiles)) {
        const QByteArray bytes = arena.folder.read(name).value_or(QByteArray());
        if (const std::optional<Phrase> error = missingMarkError(bytes); error && isOwn(name)) {
            throw FormatError(inFile(name, *error));
        }
        const Texts texts = readTexts(bytes);
        if (texts.value("filename").compare(arena.name, Qt::CaseInsensitive) == 0) {
            return texts;
        }
        namesake = isOwn(name) ? texts : namesake;
    }
    return namesake;
}

Symbol symbolOfTile(const QString& symbol) {
    static const QHash<QString, QString> meanings{
        {"=", "wall"},    {"_", "floor"},      {"+", "box"},       {"x", "maybe"},     {" ", "pit"},   {"-", "ice"},
        {"u", "arrowUp"}, {"r", "arrowRight"}, {"d", "arrowDown"}, {"l", "arrowLeft"}, {"p", "start"}, {"o", "mortar"}};
    return meanings.contains(symbol) ? Symbol{.name = symbol, .guess = {meanings.value(symbol), true}}
                                     : unknownAsFloor(symbol, "Granatier");
}

void gatherRows(const XmlElement& parent, std::vector<const XmlElement*>& rows, QStringList& others) {
    for (const XmlElement& child : parent.children) {
        child.is(u"Row") ? rows.push_back(&child) : others.push_back(child.name);
        gatherRows(child, rows, others);
    }
}

/// Granatier begins with an arena of walls in the size that the file declares, and writes into it what fits.
void addRows(const std::vector<const XmlElement*>& rows, Sketch& sketch) {
    const Size size = sketch.level.terrain.size();
    QList<int> tooShort;
    QList<int> tooLong;
    QList<int> blank;
    for (int y = 0; y < size.height; ++y) {
        QStringList cells;
        if (y < std::ssize(rows)) {
            for (const char32_t character : QStringView(rows[y]->text).left((2 * size.width) + 1).toUcs4()) {
                cells.push_back(QString::fromUcs4(&character, 1));
            }
            if (cells.size() != size.width) {
                (cells.size() < size.width ? tooShort : tooLong).push_back(y);
            }
            if (y > 0 && rows[y]->text.trimmed().isEmpty()) {
                blank.push_back(y);
            }
        }
        cells.resize(size.width, "=");
        sketch.addRow(y, cells, symbolOfTile);
    }
    warnAbout(
        sketch.warnings, tooShort,
        phrase(
            "Store",
            "colCount is %1, so the missing cells of shorter rows are wall, as in Granatier: row %2 (rows count from 0)")
            .arg(size.width));
    warnAbout(
        sketch.warnings, tooLong,
        phrase(
            "Store",
            "colCount is %1, so the further cells of longer rows are left out, as in Granatier: row %2 (rows count from 0)")
            .arg(size.width));
    warnAbout(
        sketch.warnings, blank,
        phrase(
            "Store",
            "blank rows are read as they are written, though Granatier repeats the row above them: row %1 (rows count from 0)"));
    if (std::ssize(rows) != size.height) {
        const Phrase warning =
            std::ssize(rows) < size.height
                ? phrase("Store",
                         "rowCount is %1, but there are %2 rows, so the missing ones are wall, as in Granatier")
                : phrase("Store",
                         "rowCount is %1, but there are %2 rows, so the further ones are left out, as in Granatier");
        sketch.warnings.push_back(warning.arg(size.height).arg(std::ssize(rows)));
    }
}

Sketch readArena(const XmlElement& arena, const Texts& texts, const std::string& stem, const Game& game) {
    std::vector<const XmlElement*> rows;
    QStringList others;
    gatherRows(arena, rows, others);
    if (rows.empty()) {
        arena.fail(phrase("Store", "there are no rows"));
    }
    constexpr int max = std::numeric_limits<int>::max();
    const Size size{
        static_cast<int>(arena.integer(u"colCount", 1, max, std::max<qsizetype>(rows.front()->text.size(), 1))),
        static_cast<int>(arena.integer(u"rowCount", 1, max, std::ssize(rows)))};
    Sketch sketch(game, texts.value("name").trimmed().isEmpty() ? stem : texts.value("name").toStdString(), size);
    sketch.level.author = texts.value("author").toStdString();
    sketch.level.description = texts.value("description").toStdString();
    addRows(rows, sketch);
    if (std::ranges::count(sketch.symbols, "-", &Symbol::name) > 0) {
        sketch.level.options["ice"] = "steerable";
    }
    warnAbout(sketch.warnings, others, phrase("Store", "these elements are left out: %1"));
    return sketch;
}

} // namespace

Confidence GranatierFormat::recognise(const Source& source, const Legend& /*legend*/) const {
    const bool isDesktopFile = source.syntax == Source::Syntax::Text &&
                               source.text.contains(u"Name", Qt::CaseInsensitive) &&
                               std::ranges::any_of(QStringView(source.text).tokenize(u'\n'), isArenaGroup);
    return source.xmlRoot == "arena" || isDesktopFile ? Confidence::Certain : Confidence::None;
}

Likeness GranatierFormat::likeness(const Source& source) const {
    return source.syntax == Source::Syntax::Xml ? Likeness::Level : Likeness::None;
}

LevelFormat::Reading GranatierFormat::read(const Source& source, const Catalog& /*catalog*/,
                                           const Legend& /*legend*/) const {
    if (source.syntax == Source::Syntax::Xml) {
        const XmlElement arena = parseXml(source.bytes);
        return readArena(arena, findTexts(source), source.stem(), *game());
    }
    const Texts texts = readTexts(source.bytes);
    const QString file = texts.value("filename", QFileInfo(source.name).completeBaseName() + ".xml");
    const Result<QByteArray> bytes = source.folder.read(file);
    if (!bytes) {
        throw FormatError(phrase("Store", "its arena cannot be read: %1").arg(bytes.error()));
    }
    return withinFile(file, [&] {
        if (rootNameOf(decodeLeniently(*bytes)).compare(u"Arena", Qt::CaseInsensitive) != 0) {
            throw FormatError(missingMarkError(*bytes).value_or(phrase("Store", "it is not a Granatier arena")));
        }
        return readArena(parseXml(*bytes), texts, source.stem(), *game());
    });
}

} // namespace gridfire
