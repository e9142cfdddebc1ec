#include "app/cli/Commands.h"
#include "gamecore/store/LevelFiles.h"
#include "gamecore/store/Translate.h"

#include <QFileInfo>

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

/// The levels of a file, or the one that has this name.
Result<Pack> findLevels(const QString& text, Library& library) {
    if (const QFileInfo file(text); file.exists() && !file.isDir()) {
        return readLevels(text, library.catalog());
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

Result<Level> openLevel(const QString& text, Library& library) {
    Result<NamedLevel> named = findLevel(text, library);
    if (!named) {
        return failure(named.error());
    }
    for (const Phrase& warning : named->loaded.warnings) {
        printMessage(warningIn(text, warning));
    }
    return std::move(named->loaded.level);
}

ExitStatus check(const Call& call) {
    if (!call.line.parse(call.arguments)) {
        return Done;
    }
    ExitStatus status = Done;
    for (const QString& text : call.line.operands(1)) {
        const Result<Pack> pack = findLevels(text, call.library);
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
    call.line.addOption({"o", "output"}, phrase("Cli", "A file ending in .json, .gfpack or .zip, or \"-\"."), "OUT");
    if (!call.line.parse(call.arguments)) {
        return Done;
    }
    const QString output = call.line.text("output");
    const Result<Level> level = openLevel(call.line.operands(1, 1).front(), call.library);
    if (!level) {
        return fail(level.error());
    }
    if (output != "-") {
        const Result<> saved = saveLevel(output, *level, call.library.catalog());
        return saved ? Done : fail(saved.error());
    }
    const Result<QByteArray> bytes = writeLevelJson(*level, call.library.catalog());
    if (!bytes) {
        return fail(bytes.error());
    }
    printRaw(bytes->toStdString());
    return Done;
}

void addPackOptions(CommandLine& line) {
    line.addOption({"o", "output"}, phrase("Cli", "The pack to write, usually ending in .gfpack."), "PACK");
    line.addOption({"name"}, phrase("Cli", "The pack's name; otherwise that of its first level."), "TEXT");
    line.addOption({"author"}, phrase("Cli", "The pack's author."), "TEXT");
    line.addOption({"description"}, phrase("Cli", "The pack's description."), "TEXT");
}

ExitStatus writePack(const Call& call, const std::vector<Level>& levels) {
    const auto textOf = [&](const QString& option) {
        return call.line.has(option) ? call.line.text(option).toStdString() : "";
    };
    const PackInfo info{textOf("name"), textOf("author"), textOf("description")};
    const Result<> saved = savePack(call.line.text("output"), info, levels, call.library.catalog());
    return saved ? Done : fail(saved.error());
}

ExitStatus pack(const Call& call) {
    addPackOptions(call.line);
    if (!call.line.parse(call.arguments)) {
        return Done;
    }
    call.line.text("output");
    std::vector<Level> levels;
    for (const QString& text : call.line.operands(1)) {
        Result<Pack> found = findLevels(text, call.library);
        if (!found) {
            return fail(found.error());
        }
        for (auto& [source, content] : found->levels) {
            if (!content) {
                return fail(content.error());
            }
            for (const Phrase& warning : content->warnings) {
                printMessage(warningIn(source, warning));
            }
            levels.push_back(std::move(content->level));
        }
    }
    return writePack(call, levels);
}

} // namespace gridfire::cli
