#include "tests/fuzz/targets/Target.h"

#include "gamecore/games/AllGames.h"

#include <QDir>

namespace gridfire::fuzz {
namespace {

constexpr QByteArrayView partMark = "\n=== ";

} // namespace

const std::vector<Target>& targets() {
    static const std::vector<Target> all{levelTarget(),     packTarget(),     updateTarget(),     historyTarget(),
                                         themeTarget(),     foreignTarget(),  lineTarget(),       saveTarget(),
                                         replayTarget(),    protocolTarget(), invitationTarget(), searchTarget(),
                                         handshakeTarget(), channelTarget(),  relayTarget(),      predictionTarget()};
    return all;
}

void require(bool holds, const std::string& promise) {
    if (!holds) {
        throw std::logic_error("it is not so that " + promise);
    }
}

void tell(const Phrase& message) {
    require(!translate(message).isEmpty(), "a message has words");
}

// Not saveFile, which waits for the disk.
QString scratchFile(const QString& name, const QByteArray& bytes) {
    static const test::Home home;
    QFile file(home.path(name));
    test::must(makeFolder(QFileInfo(file).path()));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "a scratch file can be written");
    return file.fileName();
}

std::vector<NamedBytes> filesIn(const QString& folder, const QString& pattern) {
    std::vector<NamedBytes> files;
    for (const QFileInfo& file : QDir(GRIDFIRE_SOURCE "/tests/" + folder).entryInfoList({pattern}, QDir::Files)) {
        files.push_back({file.fileName(), test::contentOf(file.filePath())});
    }
    return files;
}

std::vector<NamedBytes> partsOf(const QByteArray& input) {
    const QByteArray text = '\n' + input + partMark.toByteArray();
    qsizetype end = text.indexOf(partMark);
    std::vector<NamedBytes> parts;
    if (end > 1) {
        parts.push_back({{}, text.sliced(1, end - 1)});
    }
    for (qsizetype start = end + partMark.size(); start < text.size(); start = end + partMark.size()) {
        const qsizetype nameEnd = text.indexOf('\n', start);
        end = text.indexOf(partMark, nameEnd);
        parts.push_back(
            {QString::fromUtf8(text.sliced(start, nameEnd - start)), text.sliced(nameEnd, end - nameEnd).mid(1)});
    }
    return parts;
}

QByteArray asPart(const QString& name, const QByteArray& bytes) {
    return partMark.toByteArray() + name.toUtf8() + '\n' + bytes;
}

const std::vector<Level>& sampleLevels() {
    static const std::vector<Level> levels = [] {
        std::vector<Level> smallest;
        for (const Game* game : allGames().games()) {
            smallest.push_back(std::ranges::min(test::builtInLevelsOf(*game), {},
                                                [](const Level& level) { return test::bytesOf(level).size(); }));
        }
        return smallest;
    }();
    return levels;
}

} // namespace gridfire::fuzz
