#include "app/desktop/import/ImportSummary.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

namespace gridfire {
namespace {

template <typename Range, typename Predicate>
int countOf(const Range& range, Predicate predicate) {
    return static_cast<int>(std::ranges::count_if(range, predicate));
}

QString joinFilled(QStringList parts, const QString& separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

bool isRealPack(const PackPlan& pack) {
    return pack.kind != PackPlan::Kind::LooseLevel;
}

} // namespace

QString ImportSummary::revisionOf(const PackPlan& pack) {
    if (pack.kind == PackPlan::Kind::Update && pack.mine->revision != pack.theirs.revision) {
        return tr("revision %1 → %2").arg(pack.mine->revision).arg(pack.theirs.revision);
    }
    return tr("revision %1").arg(pack.theirs.revision);
}

Badge ImportSummary::badgeOf(const PackPlan& pack) {
    switch (pack.kind) {
    case PackPlan::Kind::Added:
        return {tr("New pack"), colour::success};
    case PackPlan::Kind::Update:
        return {goesBack(pack) ? tr("Earlier revision") : tr("Update"), colour::axis};
    case PackPlan::Kind::Changes:
        return {tr("Differs from yours"), colour::accent};
    case PackPlan::Kind::Earlier:
        return {tr("Earlier revision")};
    case PackPlan::Kind::Refused:
        return {tr("Cannot be imported"), colour::danger};
    case PackPlan::Kind::Unchanged:
    case PackPlan::Kind::LooseLevel:
        break;
    }
    return {tr("You have it already")};
}

QString ImportSummary::factsOf(const PackPlan& pack, int levels, const QString& proofs) {
    const QString author = shortened(toQString(pack.theirs.author));
    return joinFilled({author.isEmpty() ? QString() : tr("By %1").arg(author),
                       levels == 0 ? QString() : tr("%n level(s)", nullptr, levels), proofs,
                       toQString(pack.theirs.description)},
                      " · ");
}

QString ImportSummary::tallyOf(const PackPlan& pack) {
    const auto count = [&](PackChange::Kind kind) {
        return countOf(pack.changes, [kind](const PackChange& change) { return change.kind == kind; });
    };
    const int added = count(PackChange::Kind::Added);
    const int changed = count(PackChange::Kind::Changed);
    const int renamed = count(PackChange::Kind::Renamed);
    const int removed = count(PackChange::Kind::Removed);
    return joinFilled({added > 0 ? tr("%n new", nullptr, added) : QString(),
                       changed > 0 ? tr("%n changed", nullptr, changed) : QString(),
                       renamed > 0 ? tr("%n renamed", nullptr, renamed) : QString(),
                       removed > 0 ? tr("%n removed", nullptr, removed) : QString()},
                      ", ");
}

QString ImportSummary::verdictOn(const PackPlan& pack) {
    const QString tally = tallyOf(pack);
    const int keptBoth =
        countOf(pack.changes, [](const PackChange& change) { return change.outcome == PackChange::Outcome::KeptBoth; });
    switch (pack.kind) {
    case PackPlan::Kind::Added:
        return tr("This pack is new to your library.");
    case PackPlan::Kind::Update: {
        const QString update =
            goesBack(pack) ? tr("Your pack goes back to this revision") : tr("This updates your pack");
        return joinFilled({joinFilled({update, tally}, ": ") + '.',
                           keptBoth > 0
                               ? tr("You have edited %n of them, so both versions are kept.", nullptr, keptBoth)
                               : QString()},
                          " ");
    }
    case PackPlan::Kind::Changes:
        return joinFilled({tr("This copy differs from your pack"), tally}, ": ") + ". " +
               tr("Nothing of yours is replaced unless you choose Take theirs.");
    case PackPlan::Kind::Earlier:
        return (pack.writes ? tr("You have revision %1, and this is the earlier revision %2. Only what you have chosen "
                                 "is taken from it.")
                            : tr("You have revision %1, and this is the earlier revision %2, so nothing changes."))
            .arg(pack.mine->revision)
            .arg(pack.theirs.revision);
    case PackPlan::Kind::Refused:
        return translateSentence(pack.describe()) + '.';
    case PackPlan::Kind::Unchanged:
    case PackPlan::Kind::LooseLevel:
        break;
    }
    return tr("You have this pack already, so there is nothing to import.");
}

QString ImportSummary::factsOf(const ImportPlan& plan, const QString& proofs) {
    const int packs = countOf(plan.packs, isRealPack);
    const int levels = countOf(plan.steps, [](const std::optional<ImportStep>& step) { return step.has_value(); });
    const QString loose = packs > 0 ? tr("%n loose level(s)", nullptr, levels) : tr("%n level(s)", nullptr, levels);
    return joinFilled(
        {packs > 0 ? tr("%n pack(s)", nullptr, packs) : QString(), levels > 0 ? loose : QString(), proofs}, " · ");
}

QString ImportSummary::verdictOnLooseLevels(const ImportPlan& plan) {
    int added = 0;
    int clashes = 0;
    int known = 0;
    for (const std::optional<ImportStep>& step : plan.steps) {
        if (step) {
            ++(step->isClash() ? clashes : (step->writes() ? added : known));
        }
    }
    if (added + clashes == 0 && !plan.writes()) {
        return known > 0 ? tr("You have all of this already, so there is nothing to import.")
                         : tr("There is nothing here that can be imported.");
    }
    const QString verdict =
        joinFilled({added > 0 ? tr("%n level(s) to add.", nullptr, added) : QString(),
                    known > 0 ? tr("You have %n level(s) already.", nullptr, known) : QString(),
                    clashes > 0 ? tr("%n name(s) taken.", nullptr, clashes) + ' ' +
                                      tr("Nothing of yours is replaced unless you choose Take theirs.")
                                : QString()},
                   " ");
    return verdict.isEmpty() ? tr("Some files are left out. The rest can be imported.") : verdict;
}

QString ImportSummary::actionOf(const ImportPlan& plan) {
    const PackPlan* pack = onlyPackOf(plan);
    if (pack == nullptr || pack->kind != PackPlan::Kind::Update) {
        return tr("Import");
    }
    return goesBack(*pack) ? tr("Go back") : tr("Update", "verb");
}

bool ImportSummary::goesBack(const PackPlan& pack) {
    return pack.kind == PackPlan::Kind::Update && pack.theirs.revision < pack.mine->revision;
}

const PackPlan* onlyPackOf(const ImportPlan& plan) {
    const bool hasSteps = std::ranges::any_of(plan.steps, [](const auto& step) { return step.has_value(); });
    return plan.packs.size() == 1 && !hasSteps ? &plan.packs.front() : nullptr;
}

} // namespace gridfire
