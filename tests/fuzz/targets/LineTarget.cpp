// A level as a line of text.
#include "gamecore/store/formats/line/LevelLine.h"
#include "gamecore/store/formats/line/LineCompression.h"
#include "tests/fuzz/targets/Target.h"
#include "tests/fuzz/targets/Uses.h"

namespace gridfire::fuzz {
namespace {

bool useLine(const QString& text) {
    const Result<LoadedLevel> loaded = readLevelLine(text, test::catalog());
    if (!isAccepted(loaded)) {
        return false;
    }
    require(holdsLevelLine(text), "a text that gives a level holds a line");
    useLevel(*loaded);
    if (const Result<QString> line = writeLevelLine(loaded->level, test::catalog())) {
        const Result<LoadedLevel> again = readLevelLine(*line, test::catalog());
        require(again && test::bytesOf(again->level) == test::bytesOf(loaded->level), "a line gives its level back");
    }
    return true;
}

/// The checksum stops nearly every changed line, so the input is also tried as what lies behind it: as packed bytes,
/// and as the content of a line whose checksum is right.
bool runLine(const QByteArray& input) {
    const QString text = QString::fromUtf8(input);
    if (holdsLevelLine(text)) {
        return useLine(text);
    }
    return useLine(encodeLine(expandFromLine(input).value_or(input)));
}

QByteArrayList lineSeeds() {
    QByteArrayList all{filesIn("fixtures", "level-line-1.txt").at(0).bytes};
    for (const Level& level : sampleLevels()) {
        all += "Try `" + test::must(writeLevelLine(level, test::catalog())).toUtf8().insert(40, "\n> ") + "` tonight";
        all += compressForLine(test::bytesOf(level));
    }
    return all;
}

} // namespace

Target lineTarget() {
    return {"line", runLine, lineSeeds, mutateText};
}

} // namespace gridfire::fuzz
