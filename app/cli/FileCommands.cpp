#include "app/cli/Commands.h"
#include "app/cli/OutputGuard.h"
#include "gamecore/model/parts/Missions.h"
#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/text/Translate.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QDir>

namespace gridfire::cli {
namespace {

/// Prints a level's problems, and returns whether it is free of errors.
bool report(const FoundLevel& found, const Catalog& catalog) {
    if (!found.content) {
        printMessage(found.content.error());
        return false;
    }
    const Level& level = found.content->level;
    const Game& game = catalog.gameOf(level);
    Problems problems = game.validate(level);
    if (firstError(problems) == nullptr && missionOf(game, level)) {
        std::ranges::move(game.missions()->examine(level, {}), std::back_inserter(problems));
    }
    for (const Phrase& warning : found.content->warnings) {
        printResult(warningIn(found.source, warning));
    }
    for (const Problem& problem : problems) {
        printResult(problem.severity == Severity::Error
                        ? phrase("Cli", "%1: error: %2").arg(found.source).arg(problem.message)
                        : warningIn(found.source, problem.message));
    }
    return firstError(problems) == nullptr;
}

/// Returns whether this names a file, or a folder that is not also the name of a level in the library.
bool isPath(const QString& text, Library& library) {
    if (!QFileInfo(text).isDir()) {
        return QFileInfo::exists(text);
    }
    library.refresh();
    return findEntry(text, library) == nullptr;
}

} // namespace

Phrase warningIn(const QString& source, const Phrase& warning) {
    return phrase("Cli", "%1: warning: %2").arg(source).arg(warning);
}

Result<Findings> findLevels(const QString& text, Library& library, const ReadOptions& options) {
    if (isPath(text, library)) {
        Result<Findings> findings = readLevels(text, library.catalog(), options);
        for (const SkippedFile& file : findings ? std::span(findings->skipped) : std::span<SkippedFile>()) {
            printMessage(file.message());
        }
        return findings;
    }
    Result<NamedLevel> named = findLevel(text, library);
    if (!named) {
        return failure(named.error());
    }
    options.onLevel({text, std::move(named->loaded)});
    return Findings();
}

Level reportWarnings(const QString& source, LoadedLevel loaded) {
    for (const Phrase& warning : loaded.warnings) {
        printMessage(warningIn(source, warning));
    }
    return std::move(loaded.level);
}

Level openLevel(const QString& text, Library& library) {
    return reportWarnings(text, orExit(findLevel(text, library)).loaded);
}

void writeLevel(const Level& level, const QString& output, const Catalog& catalog) {
    if (output == "-") {
        printRaw(orExit(writeLevelJson(level, catalog)).toStdString());
    } else {
        orExit(saveLevel(output, level, catalog));
    }
}

ExitStatus check(const Call& call) {
    addLegendOption(call.line);
    call.line.parse(call.arguments);
    const Legend legend = legendOf(call);
    ExitStatus status = Done;
    for (const QString& text : call.line.operands(1)) {
        const Catalog& catalog = call.library.catalog();
        const auto checkLevel = [&](const FoundLevel& found) {
            status = report(found, catalog) ? status : Failed;
            // The themes of a pack are checked once for all its levels.
            if (found.content && found.content->level.packTheme && !found.pack) {
                std::ranges::for_each(checkPackTheme(*found.content->level.packTheme, catalog),
                                      [&](const Phrase& warning) { printResult(warningIn(found.source, warning)); });
            }
        };
        const Result<Findings> findings = findLevels(text, call.library, {.legend = legend, .onLevel = checkLevel});
        if (!findings) {
            status = fail(findings.error());
            continue;
        }
        for (const FoundPack& pack : findings->packs) {
            std::ranges::for_each(checkPack(pack, catalog), printResult);
        }
    }
    return status;
}

ExitStatus convert(const Call& call) {
    call.line.addOption(
        {"o", "output"},
        phrase("Cli", "A file ending in %1, or \"-\".").arg(listWritableEndings(call.library.catalog())), "OUT");
    addLegendOption(call.line);
    call.line.parse(call.arguments);
    const QString output = call.line.text("output");
    const QString input = call.line.operands(1, 1).front();
    const Legend legend = legendOf(call);
    const bool isFile = QFileInfo::exists(input) && !QFileInfo(input).isDir();
    const Level level = isFile ? reportWarnings(input, orExit(readLevel(input, call.library.catalog(), legend)))
                               : openLevel(input, call.library);
    if (level.packTheme && !hasPackEnding(output)) {
        printMessage(warningIn(input, phrase("Cli", "only a pack can hold its theme \"%1\"").arg(level.theme)));
    }
    guardOutput(call, {{orExit(naming(output, LevelText::of(level, call.library.catalog())))}});
    writeLevel(level, output, call.library.catalog());
    return Done;
}

} // namespace gridfire::cli
