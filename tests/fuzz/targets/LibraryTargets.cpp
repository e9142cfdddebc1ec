// What the library reads of its own folders, and what an import then does there. The parts of an input are files.
#include "gamecore/store/import/Import.h"
#include "gamecore/store/library/Versions.h"
#include "gamecore/store/packs/PackWriter.h"
#include "gamecore/store/packs/StoredPack.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/support/Computer.h"

#include <QCryptographicHash>
#include <QDir>

namespace gridfire::fuzz {
namespace {

/// The parts whose names begin with a prefix.
class PartsTree final : public FileTree {
public:
    PartsTree(const QByteArray& input, const QString& prefix) {
        for (const auto& [name, bytes] : partsOf(input)) {
            if (name.startsWith(prefix)) {
                add({name.mid(prefix.size()), bytes.size()});
                m_contents.push_back(bytes);
            }
        }
    }

    QByteArray read(const File& file) override { return m_contents[&file - files().data()]; }
    Result<QByteArray> readUnlisted(const QString& /*name*/) override { return failure(Phrase::literal("missing")); }

private:
    QByteArrayList m_contents;
};

Result<Pack> packIn(const QByteArray& input, const QString& prefix) {
    std::vector<Phrase> failures;
    Result<Pack> pack = catchFormatError([&] {
        return StoredPack(std::make_unique<PartsTree>(input, prefix), "Fuzzed").read(test::catalog(), failures);
    });
    std::ranges::for_each(failures, tell);
    return pack;
}

void checkMerge(const Pack& mine, const Pack& theirs, bool isOwn, OnConflict onConflict) {
    const MergeRules rules(mine, isOwn, theirs, onConflict, {});
    const PackMerge merge = mergePacks(mine, theirs, rules, test::catalog());
    QSet<QString> names;
    QSet<QString> paths;
    QSet<QByteArray> digests;
    for (const PackLevel& level : merge.result.levels) {
        require(level.path == levelKeyOf(level.path), "a level's path is safe");
        names.insert(level.text.name);
        paths.insert(level.path);
        digests.insert(level.text.digest);
    }
    require(names.size() == std::ssize(merge.result.levels) && paths.size() == names.size(),
            "names and paths are unique");
    for (const PackLevel& level : mine.levels) {
        const bool isPublished =
            mine.ledger.published.empty() ||
            std::ranges::count(std::views::values(mine.ledger.published), level.text.digest, &Fingerprint::content) > 0;
        require(onConflict == OnConflict::Replace || (isPublished && !isOwn) || digests.contains(level.text.digest),
                "the user's work is never replaced unasked");
    }
    for (const PackChange& change : merge.changes) {
        tell(change.describe());
    }
    require(readManifest(writeManifest(merge.result.manifest())).has_value(), "the manifest can be read back");
}

/// The files below "mine/" are a pack in the library, and those below "theirs/" are merged into it.
bool runUpdate(const QByteArray& input) {
    const Result<Pack> mine = packIn(input, "mine/");
    const Result<Pack> theirs = packIn(input, "theirs/");
    if (!isAccepted(mine) || !isAccepted(theirs)) {
        return false;
    }
    for (const OnConflict onConflict : {OnConflict::KeepBoth, OnConflict::Replace, OnConflict::Skip}) {
        checkMerge(*mine, *theirs, false, onConflict);
        checkMerge(*mine, *theirs, true, onConflict);
    }
    return true;
}

QByteArrayList updateSeeds() {
    const auto packOf = [](int revision, const std::vector<Level>& levels) {
        Pack pack{{.name = "Trip", .id = "trip", .revision = revision}};
        PackBuilder builder(pack, test::catalog());
        std::ranges::for_each(levels, [&](const Level& level) { test::must(builder.add(level)); });
        pack.themes = {test::wallTheme("own", revision)};
        pack.ledger.published = pack.fingerprints();
        return pack;
    };
    const auto partsOfPack = [](const QString& prefix, const Pack& pack) {
        QByteArray parts;
        forEachFile(pack, [&](const QString& path, const QByteArray& bytes) { parts += asPart(prefix + path, bytes); });
        return parts;
    };
    using test::levelVersion;
    const Pack first = packOf(1, {levelVersion("A", "1"), levelVersion("B", "2"), levelVersion("C", "3")});
    const Pack second = packOf(2, {levelVersion("D", "4"), levelVersion("Bee", "2"), levelVersion("A", "5")});
    Pack edited = packOf(1, {levelVersion("A", "6"), levelVersion("A (2)", "1"), levelVersion("C", "7")});
    edited.ledger = {first.ledger.published, {{"levels/a-2.json", "levels/a.json"}}};
    QByteArrayList seeds;
    for (const auto& [mine, theirs] :
         {std::pair(first, second), std::pair(edited, second), std::pair(first, edited), std::pair(second, edited)}) {
        seeds.push_back(partsOfPack("mine/", mine) + partsOfPack("theirs/", theirs));
    }
    return seeds;
}

/// The first part is the index. Each other part is an object, whose name the index and later parts may give as "@1",
/// "@2" and so on, so that the digests hold.
bool runHistory(const QByteArray& input) {
    std::vector<NamedBytes> parts = partsOf(input);
    const QString root = QFileInfo(scratchFile("library/mark")).path();
    const Library library(test::catalog(), root, {.bytes = 1000, .olderVersions = 2});
    QDir(library.historyFolder()).removeRecursively();
    constexpr std::size_t maxObjects = 9;
    for (std::size_t number = 1; number < parts.size() && number <= maxObjects; ++number) {
        const QByteArray name =
            QCryptographicHash::hash(parts[number].bytes, QCryptographicHash::Sha256).toHex().left(32);
        scratchFile("library/.history/objects/" + name, parts[number].bytes);
        std::ranges::for_each(parts,
                              [&](NamedBytes& part) { part.bytes.replace('@' + QByteArray::number(number), name); });
    }
    scratchFile("library/.history/index.jsonl", parts.empty() ? QByteArray() : parts.front().bytes);

    History history = historyOf(library);
    std::vector<Phrase> leftOut;
    for (const Version& version : history.versions()) {
        require(QDir::cleanPath(pathOf(version.subject, library)).startsWith(root + '/'),
                "a restore stays in the library");
        version.subject.isPack() ? isAccepted(loadPackVersion(version, library, history, leftOut))
                                 : isAccepted(loadLevelVersion(version, library, history));
        isAccepted(findSubject(version.name, SubjectKind::Any, library, history));
    }
    const std::size_t deleted = deletedFrom(library, history).size();
    if (!history.versions().empty()) {
        Version added = history.versions().back();
        added.object = history.versions().front().object;
        history.add(added);
        history.commit(added.date);
        require(deletedFrom(library, history).size() == deleted, "thinning keeps the latest of everything");
    }
    return !history.versions().empty();
}

QByteArrayList historySeeds() {
    const auto line = [](const QByteArray& file, int number, const QByteArray& object) {
        return R"({"pack": "trip", "file": ")" + file + R"(", "version": )" + QByteArray::number(number) +
               R"(, "date": "2026-01-02T03:04:05.006Z", "cause": "import", "name": "A", "packName": "Trip", "object": ")" +
               object + "\"}\n";
    };
    const QByteArray index = "{\"format\": 1, \"bytes\": 2000}\n" + line("levels/a.json", 1, "@1") + line("", 1, "@4") +
                             line("levels/a.json", 2, "@2");
    return {asPart("index", index) + asPart("1", test::bytesOf(test::levelVersion("A", "1"))) +
            asPart("2", test::bytesOf(test::levelVersion("A", "2"))) +
            asPart("3", R"({"format": 1, "levels": ["levels/a.json"]})") +
            asPart("4", R"({"pack.json": "@3", "levels/a.json": "@1"})")};
}

} // namespace

Target updateTarget() {
    return {"update", runUpdate, updateSeeds, mutateText};
}

Target historyTarget() {
    return {"history", runHistory, historySeeds, mutateText};
}

} // namespace gridfire::fuzz
