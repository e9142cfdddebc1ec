// The two commands that write packs: `pack` from any levels, and `export` from the library.
#include "app/cli/Commands.h"
#include "app/cli/OutputGuard.h"
#include "gamecore/store/library/Export.h"
#include "gamecore/store/library/PackLoading.h"
#include "gamecore/store/packs/PackWriter.h"
#include "gamecore/store/themes/PackTheme.h"

#include <QDir>

namespace gridfire::cli {
namespace {

constexpr std::array describingOptions{"name", "author", "description", "id", "revision", "play"};

void addPackOptions(CommandLine& line) {
    line.addOption({"o", "output"}, phrase("Cli", "The pack to write, usually ending in .gfpack."), "PACK");
    line.addOption({"name"}, phrase("Cli", "The pack's name; otherwise that of its first level."), "TEXT");
    line.addOption({"author"}, phrase("Cli", "The pack's author."), "TEXT");
    line.addOption({"description"}, phrase("Cli", "The pack's description."), "TEXT");
    line.addOption({"id"}, phrase("Cli", "Any text that all revisions of this pack share, and no other pack has."),
                   "ID");
    line.addOption({"revision"}, phrase("Cli", "From 1. A later revision updates a friend's copy of the pack."), "N");
    line.addOption({"play"}, phrase("Cli", "How the pack is played: party (the default) or campaign."), "STYLE");
}

bool describesPack(const CommandLine& line) {
    return std::ranges::any_of(describingOptions, [&](const char* option) { return line.has(option); });
}

/// Returns `info` with what the options say in place of its own.
PackInfo describedBy(const CommandLine& line, PackInfo info) {
    for (const auto& [option, field] : {std::pair{"name", &info.name}, std::pair{"author", &info.author},
                                        std::pair{"description", &info.description}, std::pair{"id", &info.id}}) {
        *field = line.has(option) ? line.text(option).toStdString() : *field;
    }
    info.revision = line.has("revision") ? line.number("revision", 1, maxRevision) : info.revision;
    if (line.has("play")) {
        info.play =
            parseChoice(line.text("play"), "play", allPlayStyles, [](PlayStyle style) { return nameOf(style); });
    }
    return info;
}

std::vector<LevelText> textsOf(std::span<const PackLevel> levels) {
    std::vector<LevelText> texts;
    std::ranges::transform(levels, std::back_inserter(texts), &PackLevel::text);
    return texts;
}

void writePack(const Call& call, Pack pack, const LevelsByInput& inputs) {
    pack.info = describedBy(call.line, std::move(pack.info));
    guardPackOutput(call, inputs);
    orExit(savePack(call.line.text("output"), std::move(pack), call.library.catalog()));
}

ExitStatus reportLeftOut(const std::vector<Phrase>& leftOut) {
    for (const Phrase& cause : leftOut) {
        printMessage(phrase("Cli", "left out, since it is broken: %1").arg(cause));
    }
    return leftOut.empty() ? Done : Failed;
}

ExitStatus exportOnePack(const Call& call) {
    const PackEntry entry = *orExit(findPackCalled(call.line.text("pack"), call.library));
    for (const LibraryEntry& level : entry.levels) {
        warnIfUnproved(level, call.library);
    }
    if (describesPack(call.line)) {
        std::vector<Phrase> leftOut = entry.warnings;
        Pack pack = orExit(loadPack(entry, call.library.catalog(), leftOut));
        if (entry.isOwn || call.line.has("id") || call.line.has("revision")) {
            // This is a revision, although the library does not note it.
            pack.info.revision = std::min(pack.info.revision + (entry.isOwn && pack.isEdited() ? 1 : 0), maxRevision);
            pack.ledger = {};
        }
        writePack(call, pack, {textsOf(pack.levels)});
        return reportLeftOut(leftOut);
    }
    guardPackOutput(call, {textsOf(outlineOf(entry).levels)});
    const ExportReport report = orExit(exportPack(call.library, entry.path, call.line.text("output")));
    if (report.revision != entry.info.revision) {
        printMessage(
            phrase("Cli", "\"%1\" has changed, so this is revision %2").arg(entry.name()).arg(report.revision));
    }
    return reportLeftOut(report.leftOut);
}

ExitStatus exportWholeLibrary(const Call& call) {
    std::vector<LevelText> outlines;
    for (const LibraryEntry& entry : call.library.entries()) {
        outlines.emplace_back().name = entry.name;
        outlines.back().digest = entry.digest;
        if (!entry.isBuiltIn) {
            warnIfUnproved(entry, call.library);
        }
    }
    guardPackOutput(call, {outlines});
    return reportLeftOut(orExit(exportLibrary(call.library, call.line.text("output"))).leftOut);
}

ExitStatus exportAsOnePack(const Call& call, const std::vector<const LibraryEntry*>& entries) {
    std::vector<Phrase> leftOut;
    Pack pack;
    PackBuilder builder(pack, call.library.catalog());
    for (const LibraryEntry* entry : entries) {
        if (entry->damage && call.line.has("all")) {
            leftOut.push_back(*entry->damage);
        } else {
            warnIfUnproved(*entry, call.library);
            orExit(builder.add(orExit(call.library.load(*entry)).level));
        }
    }
    const ExitStatus status = reportLeftOut(leftOut);
    writePack(call, pack, {textsOf(pack.levels)});
    return status;
}

} // namespace

ExitStatus pack(const Call& call) {
    addPackOptions(call.line);
    addLegendOption(call.line);
    call.line.parse(call.arguments);
    const QString output = call.line.text("output");
    const QStringList operands = call.line.operands(1);
    const Legend legend = legendOf(call);
    Pack pack{describedBy(call.line, {})};
    PackBuilder builder(pack, call.library.catalog());
    LevelsByInput inputs;
    for (const QString& text : operands) {
        // A pack that is written into its own folder must not take in its last version.
        const QString earlierOutput =
            text + ": " + QDir(text).relativeFilePath(QFileInfo(output).absoluteFilePath()) + ": ";
        const auto add = [&](FoundLevel found) {
            if (!found.source.startsWith(earlierOutput)) {
                const Level level = reportWarnings(found.source, orExit(std::move(found.content)));
                warnIfUnproved(found.source, level, call.library.catalog());
                orExit(naming(output, builder.add(level, found.pack ? found.path : QString())));
            }
        };
        const std::size_t before = pack.levels.size();
        Findings findings = orExit(findLevels(text, call.library, {.legend = legend, .onLevel = add}));
        inputs.push_back(textsOf(std::span(pack.levels).subspan(before)));
        std::erase_if(findings.packs, [&](const FoundPack& found) { return found.source.startsWith(earlierOutput); });
        for (const FoundPack& found : findings.packs) {
            std::ranges::for_each(checkPack(found, call.library.catalog()), printMessage);
        }
        // One pack alone stays the pack that it is.
        if (operands.size() == 1 && findings.packs.size() == 1) {
            pack.info = findings.packs.front().manifest.info;
            pack.themes = findings.packs.front().themes;
            builder.carryStoryline();
        }
    }
    writePack(call, pack, inputs);
    return Done;
}

ExitStatus exportLevels(const Call& call) {
    CommandLine& line = call.line;
    addPackOptions(line);
    line.addOption({"pack"}, phrase("Cli", "A pack of your library, by its name or its id."), "NAME");
    line.addOption({"all"}, phrase("Cli", "All of your own packs and levels."));
    line.parse(call.arguments);
    line.text("output");
    describedBy(line, {});
    if (line.has("all") && line.has("pack")) {
        throw UsageError(phrase("Cli", "give --all or --pack, but not both"));
    }
    const QStringList names = line.has("all") || line.has("pack") ? line.operands(0, 0) : line.operands(1);
    openLibrary(call.library);
    if (line.has("pack")) {
        return exportOnePack(call);
    }
    if (line.has("all") && !describesPack(line)) {
        return exportWholeLibrary(call);
    }
    std::vector<const LibraryEntry*> entries;
    for (const LibraryEntry& entry : call.library.entries()) {
        if (line.has("all") && !entry.isBuiltIn) {
            entries.push_back(&entry);
        }
    }
    for (const QString& name : names) {
        entries.push_back(orExit(findEntry(name, call.library)));
        if (entries.back() == nullptr) {
            return fail(phrase("Cli", "the library has no level named \"%1\"").arg(name));
        }
    }
    return exportAsOnePack(call, entries);
}

} // namespace gridfire::cli
