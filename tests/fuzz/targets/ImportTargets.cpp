// Packs and other programs' levels. The parts of an input are files, and the part "legend" is a user's legend.
#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/import/Import.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/fuzz/targets/Uses.h"
#include "tests/support/Zips.h"

namespace gridfire::fuzz {
namespace {

using test::catalog;

/// The first file is the level, and the others lie beside it. No path that it names leads to the disk.
bool runForeign(const QByteArray& input) {
    std::vector<NamedBytes> files = partsOf(input);
    const auto read = [&](const QString& path) -> Result<QByteArray> {
        const auto found = std::ranges::find(files, path, &NamedBytes::name);
        return found != files.end() ? Result<QByteArray>(found->bytes) : failure(Phrase::literal("no such file"));
    };
    const auto list = [&](const QString& ending) {
        QStringList names;
        for (const NamedBytes& file : files) {
            names += file.name.endsWith(ending) ? QStringList(file.name) : QStringList();
        }
        return names;
    };
    const Result<QByteArray> words = read("legend");
    const Result<Legend> legend = words ? parseLegend(QString::fromUtf8(*words).trimmed(), catalog()) : Legend();
    return !files.empty() && isAccepted(legend) &&
           useFound(readAnyLevel({files.front().name, files.front().bytes, {read, list}}, catalog(), *legend));
}

QByteArrayList foreignSeeds() {
    QByteArrayList all;
    for (const NamedBytes& file : filesIn("fuzz/seeds")) {
        all.push_back(file.bytes);
    }
    for (const Level& level : sampleLevels()) {
        for (const char* name : {"out.tmx", "out.tmj", "out.map"}) {
            if (const QString path = scratchFile(name); saveLevel(path, level, catalog())) {
                all.push_back(asPart(name, test::contentOf(path)));
            }
        }
    }
    return all;
}

/// An input that is not a zip is zipped first, so that its checksums hold.
QByteArray zipOf(const QByteArray& input) {
    if (input.startsWith("PK")) {
        return input;
    }
    std::vector<test::ZipItem> items;
    for (const auto& [name, bytes] : partsOf(input)) {
        items.push_back({name, bytes});
    }
    return test::buildZip(items).value_or(QByteArray());
}

bool runPack(const QByteArray& input) {
    static const Library library = [] {
        Library builtIn(catalog(), ":/no-folder");
        builtIn.refresh();
        return builtIn;
    }();
    const QString path = scratchFile("in.gfpack", zipOf(input));
    const Result<Findings> findings = readLevels(path, catalog());
    if (!isAccepted(findings)) {
        return false;
    }
    bool hasLevel = false;
    for (const FoundLevel& found : findings->levels) {
        hasLevel = useFound(found) || hasLevel;
    }
    Delivery delivery(catalog());
    delivery.read(path);
    for (std::size_t index = 0; index < delivery.levels.size(); ++index) {
        delivery.levels[index].onConflict = static_cast<OnConflict>(index % 3);
    }
    QStringList written;
    for (const std::optional<ImportStep>& step : planImport(library, delivery).steps) {
        if (step && step->writes()) {
            require(library.findByName(step->name) == nullptr && !written.contains(step->name),
                    "an import writes over no built-in level, and over none of its own");
            written += step->name;
        }
    }
    return hasLevel;
}

QByteArrayList packSeeds() {
    const QByteArray level = filesIn("fixtures", "level-1.json").at(0).bytes;
    const QByteArray manifest = R"({"format": 1, "name": "A", "author": "B", "levels": ["levels/é.json", "a.json"]})";
    const QByteArray pack = asPart("in/pack.json", manifest) + asPart("in/levels/a.json", level) +
                            asPart("in/levels/e\u0301.json", QByteArray(level).replace('+', '.'));
    const QByteArray litter = asPart("__MACOSX/._a.json", "x") + asPart("in/", {}) + asPart("README.md", "Hello");
    QByteArrayList all{filesIn("fixtures", "pack-1.gfpack").at(0).bytes,
                       filesIn("fixtures", "pack-1-revised.gfpack").at(0).bytes,
                       pack,
                       asPart(libraryMarkName, libraryMark()) + pack,
                       zipOf(pack + litter),
                       litter + asPart("a\\b.JSON", test::bytesOf(sampleLevels().front()))};
    for (const NamedBytes& file : filesIn("fuzz/seeds")) {
        all.push_back(file.bytes + asPart("own.json", level));
    }
    // Stored without packing, and with the records of Zip64.
    all.push_back(filesIn("fuzz/seeds/zips").at(0).bytes);
    return all;
}

} // namespace

Target foreignTarget() {
    return {"foreign", runForeign, foreignSeeds, mutateText};
}

Target packTarget() {
    return {"pack", runPack, packSeeds, mutateText};
}

} // namespace gridfire::fuzz
