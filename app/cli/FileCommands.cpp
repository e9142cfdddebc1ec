#include "app/cli/Commands.h"
#include "app/cli/LegendOption.h"
#include "app/cli/OutputGuard.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/text/Translate.h"

#include <QDir>

namespace gridfire::cli {
namespace {

/// Returns whether it is free of errors.
bool report(const FoundLevel& found, const Catalog& catalog) {
    if (!found.content) {
        printMessage(found.content.error());
        return false;
    }
    const Level& level = found.content->level;
    const Problems problems = catalog.gameOf(level).validate(level);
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

bool isFile(const QString& text) {
    const QFileInfo file(text);
    return file.exists() && !file.isDir();
}

Result<Level> afterWarnings(const QString& source, Result<LoadedLevel> loaded) {
    if (!loaded) {
        return failure(loaded.error());
    }
    for (const Phrase& warning : loaded->warnings) {
        printMessage(warningIn(source, warning));
    }
    return std::move(loaded->level);
}

/// Whether this names a folder, and no level of the library.
bool isFolder(const QString& text, Library& library) {
    if (!QFileInfo(text).isDir()) {
        return false;
    }
    library.refresh();
    return library.findByName(text) == nullptr;
}

/// The levels of a file or folder, or the one that has this name.
Result<Pack> findLevels(const QString& text, Library& library, const Legend& legend) {
    if (isFile(text) || isFolder(text, library)) {
        Result<Pack> pack = readLevels(text, library.catalog(), {}, legend);
        if (pack) {
            printSkipped(*pack);
        }
        return pack;
    }
    Result<NamedLevel> named = findLevel(text, library);
    if (!named) {
        return failure(named.error());
    }
    return Pack{.levels = {{text, std::move(named->loaded)}}};
}

} // namespace

Phrase warningIn(const QString& source, const Phrase& warning) {
    return phrase("Cli", "%1: warning: %2").arg(source).arg(warning);
}

void printSkipped(const Pack& pack) {
    for (const SkippedFile& file : pack.skipped) {
        printMessage(file.message());
    }
}

Result<Level> openLevel(const QString& text, Library& library) {
    Result<NamedLevel> named = findLevel(text, library);
    return named ? afterWarnings(text, std::move(named->loaded)) : failure(named.error());
}

ExitStatus check(const Call& call) {
    addLegendOption(call.line);
    if (!call.line.parse(call.arguments)) {
        return Done;
    }
    const Legend legend = legendOf(call);
    ExitStatus status = Done;
    for (const QString& text : call.line.operands(1)) {
        const Result<Pack> pack = findLevels(text, call.library, legend);
        if (!pack) {
            status = fail(pack.error());
            continue;
        }
        for (const FoundLevel& found : pack->levels) {
            status = report(found, call.library.catalog()) ? status : Failed;
        }
    }
    return status;
}

ExitStatus convert(const Call& call) {
    call.line.addOption({"o", "output"},
                        phrase("Cli", "A file ending in .json, .gfpack, .zip, .tmx, .tmj or .map, or \"-\"."), "OUT");
    addLegendOption(call.line);
    if (!call.line.parse(call.arguments)) {
        return Done;
    }
    const QString output = call.line.text("output");
    const QString input = call.line.operands(1, 1).front();
    const Legend legend = legendOf(call);
    const Result<Level> level = isFile(input) ? afterWarnings(input, readLevel(input, call.library.catalog(), legend))
                                              : openLevel(input, call.library);
    if (const Result<> safe = level ? guardOutput(call, {{*level}}) : failure(level.error()); !safe) {
        return fail(safe.error());
    }
    return writeLevel(*level, output, call.library.catalog());
}

void addPackOptions(CommandLine& line) {
    line.addOption({"o", "output"}, phrase("Cli", "The pack to write, usually ending in .gfpack."), "PACK");
    line.addOption({"name"}, phrase("Cli", "The pack's name; otherwise that of its first level."), "TEXT");
    line.addOption({"author"}, phrase("Cli", "The pack's author."), "TEXT");
    line.addOption({"description"}, phrase("Cli", "The pack's description."), "TEXT");
}

ExitStatus writePack(const Call& call, const LevelsByInput& inputs) {
    const QString output = call.line.text("output");
    std::vector<Level> levels;
    std::ranges::copy(inputs | std::views::join, std::back_inserter(levels));
    if (const Result<> safe = guardPackOutput(call, inputs); !safe) {
        return fail(safe.error());
    }
    const auto textOf = [&](const QString& option) {
        return call.line.has(option) ? call.line.text(option).toStdString() : "";
    };
    const PackInfo info{textOf("name"), textOf("author"), textOf("description")};
    const Result<> saved = savePack(output, info, levels, call.library.catalog());
    return saved ? Done : fail(saved.error());
}

ExitStatus pack(const Call& call) {
    addPackOptions(call.line);
    addLegendOption(call.line);
    if (!call.line.parse(call.arguments)) {
        return Done;
    }
    const QString output = call.line.text("output");
    const Legend legend = legendOf(call);
    LevelsByInput inputs;
    for (const QString& text : call.line.operands(1)) {
        std::vector<Level>& levels = inputs.emplace_back();
        Result<Pack> found = findLevels(text, call.library, legend);
        if (!found) {
            return fail(found.error());
        }
        // A pack that is written into its own folder must not take in its last version.
        const QString earlierOutput =
            text + ": " + QDir(text).relativeFilePath(QFileInfo(output).absoluteFilePath()) + ": ";
        std::erase_if(found->levels, [&](const FoundLevel& each) { return each.source.startsWith(earlierOutput); });
        for (FoundLevel& each : found->levels) {
            Result<Level> level = afterWarnings(each.source, std::move(each.content));
            if (!level) {
                return fail(level.error());
            }
            levels.push_back(std::move(*level));
        }
    }
    return writePack(call, inputs);
}

} // namespace gridfire::cli
