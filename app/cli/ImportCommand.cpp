#include "app/cli/Commands.h"
#include "gamecore/store/import/Import.h"
#include "gamecore/store/import/WarningTally.h"

namespace gridfire::cli {
namespace {

Phrase describe(const ImportStep& step, const LevelText& level) {
    switch (step.kind) {
    case ImportStep::Kind::Added:
        return phrase("Cli", "imported \"%1\"").arg(step.name);
    case ImportStep::Kind::Unchanged:
        return phrase("Cli", "skipped \"%1\": the library has it already").arg(step.name);
    case ImportStep::Kind::KeptBoth:
        return phrase("Cli", "imported \"%1\" as \"%2\": its name is taken").arg(level.name).arg(step.name);
    case ImportStep::Kind::Replaced:
        return phrase("Cli", "replaced \"%1\"; the earlier version is in its history").arg(step.name);
    case ImportStep::Kind::Skipped:
        break;
    }
    return phrase("Cli", "skipped \"%1\": its name is taken").arg(step.name);
}

OnConflict conflictPolicyOf(const CommandLine& line) {
    using Policy = std::pair<const char*, OnConflict>;
    constexpr std::array<Policy, 3> policies{
        {{"keep-both", OnConflict::KeepBoth}, {"replace", OnConflict::Replace}, {"skip", OnConflict::Skip}}};
    const QString policy = line.has("on-conflict") ? line.text("on-conflict") : "keep-both";
    return parseChoice(policy, "on-conflict", policies, &Policy::first).second;
}

/// Prints what is wrong with the files, and returns whether all of them could be read.
bool reportReading(const Delivery& delivery) {
    for (const SkippedFile& file : delivery.skipped) {
        printMessage(file.message());
    }
    for (const IncomingPack& pack : delivery.packs) {
        std::ranges::for_each(pack.warnings, printMessage);
    }
    for (const Arrival& arrival : delivery.levels) {
        for (const Phrase& warning : arrival.warnings) {
            printMessage(warningIn(arrival.source, warning));
        }
        if (!arrival.text) {
            printMessage(arrival.text.error());
        }
    }
    return std::ranges::all_of(delivery.levels, [](const Arrival& arrival) { return arrival.text.has_value(); });
}

/// This comes last, where it is still in sight after a line for each of a thousand levels.
void reportTally(const Delivery& delivery) {
    if (const std::optional<WarningTally> tally = WarningTally::of(delivery)) {
        printMessage(tally->headline());
        for (const Phrase& line : tally->lines()) {
            printMessage(Phrase::literal("  " + translate(line).toStdString()));
        }
    }
}

void reportPack(const PackPlan& pack) {
    printResult(pack.describe());
    bool keepsBoth = false;
    for (const PackChange& change : pack.changes) {
        if (change.kind != PackChange::Kind::Unchanged) {
            printResult(Phrase::literal("  " + translate(change.describe()).toStdString()));
        }
        keepsBoth = keepsBoth || change.outcome == PackChange::Outcome::KeptBoth;
    }
    if (keepsBoth) {
        printMessage(phrase("Cli", "With --on-conflict replace, their versions take the place of your edits."));
    } else if (pack.kind == PackPlan::Kind::Earlier && !pack.writes) {
        printMessage(phrase("Cli", "To take it all the same, add --on-conflict replace."));
    }
}

} // namespace

ExitStatus importFiles(const Call& call) {
    CommandLine& line = call.line;
    line.addOption({"on-conflict"},
                   phrase("Cli", "For a name that is taken, or a level that you have edited: keep-both (the default), "
                                 "replace or skip. With replace, an earlier revision of a pack is taken too."),
                   "HOW");
    line.addOption({"as-pack"}, phrase("Cli", "Make one pack with this name of the loose levels."), "NAME");
    addLegendOption(line);
    line.parse(call.arguments);
    const OnConflict onConflict = conflictPolicyOf(line);
    const Legend legend = legendOf(call);
    if (line.has("as-pack") && line.text("as-pack").trimmed().isEmpty()) {
        throw UsageError(phrase("Store", "a pack needs a name"));
    }

    Delivery delivery(call.library.catalog());
    for (const QString& path : line.operands(1)) {
        delivery.read(path, {}, legend);
    }
    if (line.has("as-pack")) {
        delivery.gatherLooseLevels({line.text("as-pack").toStdString()});
    }
    delivery.setOnConflict(onConflict);
    ExitStatus status = reportReading(delivery) ? Done : Failed;
    if (delivery.packs.empty() &&
        std::ranges::none_of(delivery.levels, [](const Arrival& arrival) { return arrival.text.has_value(); })) {
        return status;
    }

    const ImportPlan plan = orExit(importDelivery(call.library, delivery));
    for (const PackPlan& pack : plan.packs) {
        if (pack.kind == PackPlan::Kind::Refused) {
            status = fail(pack.describe());
        } else if (pack.kind != PackPlan::Kind::LooseLevel) {
            reportPack(pack);
        }
    }
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        if (const std::optional<ImportStep>& step = plan.steps[index]) {
            printResult(describe(*step, *delivery.levels[index].text));
            if (const PackEntry* pack =
                    step->kind == ImportStep::Kind::Added ? call.library.packOf(step->namesake) : nullptr) {
                printMessage(phrase("Cli", "the pack \"%1\" has another level named \"%2\", which stays as it is")
                                 .arg(pack->name())
                                 .arg(step->name));
            }
        }
    }
    reportTally(delivery);
    return status;
}

} // namespace gridfire::cli
