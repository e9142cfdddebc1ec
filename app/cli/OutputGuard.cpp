#include "app/cli/OutputGuard.h"

#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/text/NaturalOrder.h"
#include "gamecore/store/text/Translate.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QStandardPaths>

namespace gridfire::cli {
namespace {

using Names = std::set<QString>;

bool holdsAnything(const QString& output) {
    const QFileInfo file(output);
    return output != "-" && file.isFile() && file.size() > 0;
}

/// The argument after the output, if a shell may have made the two of one pattern; else empty. Such files are of one
/// kind, and come in the order of their names, which depends on the shell's language.
QString expandedAfter(const Call& call, const QString& output) {
    const qsizetype place = call.arguments.indexOf(output);
    const QString next = place < 0 ? QString() : call.arguments.value(place + 1);
    const auto lettersOf = [](QString text) {
        return text.removeIf([](QChar character) { return !character.isLetterOrNumber(); }).toCaseFolded();
    };
    const bool isSameKind = QFileInfo(next).suffix().compare(QFileInfo(output).suffix(), Qt::CaseInsensitive) == 0 ||
                            (hasPackEnding(next) && hasPackEnding(output));
    const bool isInOrder = output < next || output.toCaseFolded() < next.toCaseFolded() ||
                           lettersOf(output) < lettersOf(next) || naturalOrder()(output, next);
    return QFileInfo(next).isFile() && isSameKind && isInOrder ? next : QString();
}

/// A command that made its output anew had that name on purpose. An empty file at this path remembers so, for when the
/// command is run again. Losing it costs only a refusal.
QString markOf(const QString& output, const QString& next) {
    const QString paths = QFileInfo(output).absoluteFilePath() + '\n' + QFileInfo(next).absoluteFilePath();
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/gridfire/outputs/" +
           QCryptographicHash::hash(paths.toUtf8(), QCryptographicHash::Sha256).toHex();
}

/// The levels of the output, or none if there is more in it than Gridfire would write back.
std::optional<std::vector<LevelText>> levelsIn(const QString& output, const Catalog& catalog) {
    std::vector<LevelText> outlines;
    bool isAllOurs = true;
    const bool isPack = isPackFile(output);
    const auto note = [&](const FoundLevel& found) {
        isAllOurs = isAllOurs && found.content && !(found.content->isForeign && isPack);
        if (isAllOurs) {
            outlines.emplace_back().name = toQString(found.content->level.name);
            outlines.back().digest = digestOf(found.content->level, catalog);
        }
    };
    const Result<Findings> findings = readLevels(output, catalog, {.onLevel = note});
    return findings && findings->skipped.empty() && isAllOurs ? std::optional(outlines) : std::nullopt;
}

Names namesOf(auto&& levels) {
    Names names;
    for (const LevelText& level : levels) {
        names.insert(level.name);
    }
    return names;
}

/// Whether `old` was made by joining earlier versions of these inputs: it has levels of two of them or more. Inputs
/// that repeat each other's names prove nothing, since they may all be versions of one pack.
bool wasJoinedFrom(const std::vector<LevelText>& old, const LevelsByInput& inputs) {
    Names unclaimed = namesOf(old);
    Names seen;
    int contributors = 0;
    for (const std::vector<LevelText>& input : inputs) {
        bool contributes = false;
        for (const QString& name : namesOf(input)) {
            if (!seen.insert(name).second) {
                return false;
            }
            contributes = unclaimed.erase(name) > 0 || contributes;
        }
        contributors += contributes ? 1 : 0;
    }
    return contributors >= 2;
}

bool areAllAmong(const std::vector<LevelText>& old, const LevelsByInput& inputs) {
    std::set<std::pair<QString, QByteArray>> all;
    for (const LevelText& level : inputs | std::views::join) {
        all.emplace(level.name, level.digest);
    }
    return std::ranges::all_of(old, [&](const LevelText& level) { return all.contains({level.name, level.digest}); });
}

} // namespace

void guardOutput(const Call& call, const LevelsByInput& inputs) {
    const QString output = call.line.text("output");
    const QString next = expandedAfter(call, output);
    const QString mark = markOf(output, next);
    if (!holdsAnything(output)) {
        if (!next.isEmpty() && makeFolder(QFileInfo(mark).path())) {
            std::ignore = saveFile(mark, QByteArray());
        }
        return;
    }
    const std::optional<std::vector<LevelText>> old = levelsIn(output, call.library.catalog());
    const bool looksForgotten = !next.isEmpty() && !QFileInfo::exists(mark);
    if (looksForgotten && !(old && (areAllAmong(*old, inputs) || wasJoinedFrom(*old, inputs)))) {
        throw EarlyExit(
            fail(inFile(output, phrase("Cli", "it looks like an input, so it was not overwritten. Give the "
                                              "output's name after -o. To replace this file, put -o and its "
                                              "name after the inputs"))));
    }
    if (!old || !std::ranges::includes(namesOf(inputs | std::views::join), namesOf(*old))) {
        const QString copy = orExit(keepCopyOf(output));
        printMessage(phrase("Cli", "%1: the version that was replaced is kept as %2").arg(output).arg(copy));
    }
}

void guardPackOutput(const Call& call, const LevelsByInput& inputs) {
    const QString output = call.line.text("output");
    if (holdsAnything(output) && !isPackFile(output)) {
        throw EarlyExit(fail(inFile(
            output, phrase("Cli", "it is not a pack, so it was not overwritten. Give the pack's name after -o"))));
    }
    guardOutput(call, inputs);
}

} // namespace gridfire::cli
