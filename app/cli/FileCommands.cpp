#include "app/cli/Commands.h"
#include "app/cli/OutputGuard.h"
#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/text/Translate.h"

#include <QDir>

namespace gridfire::cli {
namespace {

Phrase warningIn(const QString& source, const Phrase& warning) {
    return phrase("Cli", "%1: warning: %2").arg(source).arg(warning);
}

/// Prints a level's problems, and returns whether it is free of errors.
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

/// Returns whether this names a file, or a folder that is not also the name of a level in the library.
bool isPath(const QString& text, Library& library) {
    if (!QFileInfo(text).isDir()) {
        return QFileInfo::exists(text);
    }
    library.refresh();
    return library.findByName(text) == nullptr;
}

/// Returns the levels of a file or folder, or the one that has this name.
Result<Pack> findLevels(const QString& text, Library& library, const Legend& legend) {
    if (isPath(text, library)) {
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

void printSkipped(const Pack& pack) {
    for (const SkippedFile& file : pack.skipped) {
        printMessage(file.message());
    }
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
    guardOutput(call, {{level}});
    writeLevel(level, output, call.library.catalog());
    return Done;
}

void addPackOptions(CommandLine& line) {
    line.addOption({"o", "output"}, phrase("Cli", "The pack to write, usually ending in .gfpack."), "PACK");
    line.addOption({"name"}, phrase("Cli", "The pack's name; otherwise that of its first level."), "TEXT");
    line.addOption({"author"}, phrase("Cli", "The pack's author."), "TEXT");
    line.addOption({"description"}, phrase("Cli", "The pack's description."), "TEXT");
}

void writePack(const Call& call, const LevelsByInput& inputs) {
    const QString output = call.line.text("output");
    std::vector<Level> levels;
    std::ranges::copy(inputs | std::views::join, std::back_inserter(levels));
    guardPackOutput(call, inputs);
    const auto textOf = [&](const QString& option) {
        return call.line.has(option) ? call.line.text(option).toStdString() : "";
    };
    const PackInfo info{textOf("name"), textOf("author"), textOf("description")};
    orExit(savePack(output, info, levels, call.library.catalog()));
}

ExitStatus pack(const Call& call) {
    addPackOptions(call.line);
    addLegendOption(call.line);
    call.line.parse(call.arguments);
    const QString output = call.line.text("output");
    const Legend legend = legendOf(call);
    LevelsByInput inputs;
    for (const QString& text : call.line.operands(1)) {
        std::vector<Level>& levels = inputs.emplace_back();
        Pack found = orExit(findLevels(text, call.library, legend));
        // A pack that is written into its own folder must not take in its last version.
        const QString earlierOutput =
            text + ": " + QDir(text).relativeFilePath(QFileInfo(output).absoluteFilePath()) + ": ";
        std::erase_if(found.levels, [&](const FoundLevel& each) { return each.source.startsWith(earlierOutput); });
        for (FoundLevel& each : found.levels) {
            levels.push_back(reportWarnings(each.source, orExit(std::move(each.content))));
        }
    }
    writePack(call, inputs);
    return Done;
}

} // namespace gridfire::cli
