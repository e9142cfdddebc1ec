#include "gamecore/store/import/Import.h"

#include "gamecore/store/library/LibraryWriter.h"
#include "gamecore/store/library/PackChanges.h"
#include "gamecore/store/library/PackLoading.h"
#include "gamecore/store/text/Translate.h"

#include <deque>

namespace gridfire {
namespace {

/// A pack of the library, or a new one, as the import has left it so far. Several incoming packs may be merged into it.
struct Destination {
    const PackEntry* entry = nullptr;
    /// The outline of the library's pack. It is empty for a new one.
    Pack before;
    Pack after;
    /// The indices of the plans that go here.
    std::vector<std::size_t> plans;
};

class ImportPlanner {
public:
    ImportPlanner(const Library& library, const Delivery& delivery)
        : m_library(library), m_delivery(delivery), m_loose(library, looseNamesIn(delivery)) {
        std::vector<std::vector<const Arrival*>> levelsByPack(delivery.packs.size());
        for (const Arrival& arrival : delivery.levels) {
            if (arrival.pack) {
                levelsByPack[*arrival.pack].push_back(&arrival);
            }
        }
        for (std::size_t index = 0; index < delivery.packs.size(); ++index) {
            plan.packs.push_back(planPack(delivery.packs[index], levelsByPack[index]));
        }
        for (const Arrival& arrival : delivery.levels) {
            const bool isLoose = !arrival.pack || plan.packs[*arrival.pack].kind == PackPlan::Kind::LooseLevel;
            plan.steps.push_back(isLoose && arrival.text
                                     ? std::optional(m_loose.plan(*arrival.text, arrival.onConflict))
                                     : std::nullopt);
        }
    }

    /// Tells the writer what to do, and fills in the paths of what is new.
    void carryOut(LibraryWriter& writer) {
        for (const Destination& destination : m_destinations) {
            const QString path =
                destination.entry != nullptr ? destination.entry->path : writer.newPackPath(destination.after.info);
            if (std::ranges::any_of(destination.plans,
                                    [this](std::size_t index) { return plan.packs[index].writes; })) {
                writer.changePack(path).setPack(destination.before, destination.after, m_library.catalog());
            }
            std::ranges::for_each(destination.plans, [&](std::size_t index) { plan.packs[index].path = path; });
        }
        for (std::size_t index = 0; index < plan.steps.size(); ++index) {
            std::optional<ImportStep>& step = plan.steps[index];
            if (!step || !step->writes()) {
                continue;
            }
            LevelText text = *m_delivery.levels[index].text;
            text.name = step->name;
            step->path = step->path.isEmpty() ? writer.newLevelPath(step->name) : step->path;
            if (const PackEntry* pack =
                    step->kind == ImportStep::Kind::Replaced ? m_library.packOf(step->path) : nullptr) {
                writer.changePack(pack->path)
                    .setFile(step->path.mid(pack->path.size() + 1), contentOf(std::move(text)));
            } else {
                writer.setLevel(step->path, contentOf(std::move(text)));
            }
        }
    }

    /// Returns the zipped packs that the plan would change.
    QStringList zipsInTheWay() const {
        QStringList paths;
        for (const PackPlan& pack : plan.packs) {
            paths += pack.writes ? QStringList(pack.path) : QStringList();
        }
        for (const std::optional<ImportStep>& step : plan.steps) {
            paths += step && step->kind == ImportStep::Kind::Replaced ? QStringList(step->path) : QStringList();
        }
        paths.removeIf([this](const QString& path) {
            const PackEntry* pack = m_library.packOf(path + '/');
            return pack == nullptr || !pack->isZipped;
        });
        return paths;
    }

    ImportPlan plan;

private:
    static QSet<QString> looseNamesIn(const Delivery& delivery) {
        QSet<QString> names;
        for (const Arrival& arrival : delivery.levels) {
            if (arrival.text && !arrival.pack) {
                names.insert(arrival.text->name);
            }
        }
        return names;
    }

    Pack assemble(const FoundPack& found, const std::vector<const Arrival*>& arrivals) const {
        Pack pack{.info = found.manifest.info, .themes = found.themes, .ledger = found.manifest.ledger};
        PackBuilder builder(pack, m_library.catalog());
        for (const Arrival* arrival : arrivals) {
            arrival->text ? builder.add(*arrival->text, arrival->path) : builder.leaveOut(arrival->path);
        }
        builder.carryStoryline();
        // A pack's own numbering of its repeated names is no edit.
        const bool wasEdited = pack.isEdited();
        pack.numberRepeatedNames();
        pack.ledger.published = wasEdited ? pack.ledger.published : pack.fingerprints();
        return pack;
    }

    /// A pack that has neither an id nor an author is known again only by all that is in it.
    static bool isRepeatOf(const Pack& theirs, const PackInfo& info, const std::function<Pack()>& mine) {
        if (info.name != theirs.info.name || info.id != theirs.info.id) {
            return false;
        }
        const Pack pack = mine();
        return pack.fingerprints() == theirs.fingerprints() || pack.ledger.published == theirs.fingerprints();
    }

    const PackEntry* findInLibrary(const Pack& theirs) const {
        const PackEntry* best = nullptr;
        const auto rankOf = [&](const PackEntry& pack) {
            return std::tuple(!pack.isBuiltIn, pack.info.id == theirs.info.id, pack.info.revision, !pack.isZipped);
        };
        for (const PackEntry& pack : m_library.packs()) {
            if (!pack.damage && (best == nullptr || rankOf(pack) > rankOf(*best)) &&
                ((!pack.isBuiltIn && areSamePack(pack.info, theirs.info)) ||
                 isRepeatOf(theirs, pack.info, [&] { return outlineOf(pack); }))) {
                best = &pack;
            }
        }
        return best;
    }

    /// A user who says to replace a pack that has neither an id nor an author means the only such pack of its name.
    const PackEntry* findAnonymousNamesake(const PackInfo& theirs) const {
        const auto fits = [&](const PackInfo& info) {
            return info.name == theirs.name && info.id.empty() && info.author.empty();
        };
        const auto& packs = m_library.packs();
        const auto found = std::ranges::find_if(packs, fits, &PackEntry::info);
        return fits(theirs) && std::ranges::count_if(packs, fits, &PackEntry::info) == 1 && !found->damage ? &*found
                                                                                                           : nullptr;
    }

    /// Returns null if the pack is new.
    Destination* destinationOf(const Pack& theirs, const IncomingPack& incoming) {
        const bool isFromLibrary = incoming.found.isFromLibrary;
        const PackEntry* entry = findInLibrary(theirs);
        if (entry == nullptr && incoming.onConflict == OnConflict::Replace && !isFromLibrary) {
            entry = findAnonymousNamesake(theirs.info);
        }
        for (Destination& destination : m_destinations) {
            const PackInfo& info = destination.after.info;
            // Two packs of one library stay two, whatever they have in common.
            if (entry != nullptr ? destination.entry == entry
                                 : !isFromLibrary && (areSamePack(info, theirs.info) ||
                                                      isRepeatOf(theirs, info, [&] { return destination.after; }))) {
                return &destination;
            }
        }
        if (entry == nullptr) {
            return nullptr;
        }
        const Pack outline = outlineOf(*entry);
        return &m_destinations.emplace_back(entry, outline, outline);
    }

    bool isWrapping(const IncomingPack& incoming, const Pack& pack) const {
        if (pack.levels.size() != 1 || !pack.info.id.empty() || !pack.info.author.empty() || pack.info.revision != 1 ||
            pack.info.play != PlayStyle::Party || incoming.isGathered || incoming.found.isFromLibrary) {
            return false;
        }
        const LevelText& level = pack.levels.front().text;
        const LibraryEntry* namesake = m_loose.namesakeOf(level);
        return toQString(pack.info.name) == level.name && namesake != nullptr &&
               (pack.themes.empty() || (!namesake->isLoose() && namesake->theme == level.theme));
    }

    PackPlan planPack(const IncomingPack& incoming, const std::vector<const Arrival*>& arrivals) {
        Pack theirs = assemble(incoming.found, arrivals);
        const bool isWhole =
            std::ranges::all_of(arrivals, [](const Arrival* arrival) { return arrival->text.has_value(); });
        PackPlan packPlan;
        packPlan.theirs = theirs.info;
        Destination* destination = destinationOf(theirs, incoming);
        if (theirs.levels.empty() && !incoming.found.isFromLibrary) {
            packPlan.kind = PackPlan::Kind::Refused;
            packPlan.refusal = phrase("Store", "there are no levels in it");
        } else if (destination != nullptr) {
            planMerge(packPlan, *destination, incoming, theirs, isWhole);
        } else if (isWrapping(incoming, theirs)) {
            packPlan.kind = PackPlan::Kind::LooseLevel;
        } else {
            planAddition(packPlan, std::move(theirs));
        }
        return packPlan;
    }

    void planAddition(PackPlan& packPlan, Pack theirs) {
        Pack nothing{theirs.info};
        nothing.info.revision = 0;
        packPlan.changes =
            mergePacks(nothing, theirs, MergeRules(nothing, false, theirs, {}, {}), m_library.catalog()).changes;
        packPlan.writes = true;
        m_destinations.push_back({nullptr, {}, std::move(theirs), {plan.packs.size()}});
    }

    void planMerge(PackPlan& packPlan, Destination& destination, const IncomingPack& incoming, const Pack& theirs,
                   bool isWhole) {
        const Pack& mine = destination.after;
        packPlan.mine = mine.info;
        packPlan.path = destination.entry != nullptr ? destination.entry->path : QString();
        destination.plans.push_back(plan.packs.size());
        // Of two packs in one import that claim one revision, neither is the later, so neither may replace the other.
        const bool isRival = destination.plans.size() > 1 && theirs.info.revision == mine.info.revision;
        const bool isOwn = destination.entry != nullptr && destination.entry->isOwn;
        const MergeRules rules(mine, isOwn || isRival, theirs, incoming.onConflict, incoming.choices);
        PackMerge merge = mergePacks(mine, theirs, rules, m_library.catalog());
        const bool writes =
            merge.result.manifest() != mine.manifest() || merge.result.fingerprints() != mine.fingerprints();
        if (!isWhole && writes) {
            // Half of a revision would look as if its author had removed the rest.
            packPlan.kind = PackPlan::Kind::Refused;
            packPlan.refusal = phrase("Store", "a part of it cannot be read, so the pack stays as it is");
            return;
        }
        const bool bringsNothing = std::ranges::all_of(merge.changes, [](const PackChange& change) {
            return change.kind == PackChange::Kind::Unchanged || change.kind == PackChange::Kind::EditedHere;
        });
        constexpr std::array kinds{PackPlan::Kind::Update, PackPlan::Kind::Changes, PackPlan::Kind::Earlier};
        packPlan.kind = bringsNothing && !writes && rules.relation() != Relation::Earlier
                            ? PackPlan::Kind::Unchanged
                            : kinds.at(std::to_underlying(rules.relation()));
        packPlan.writes = writes;
        packPlan.changes = std::move(merge.changes);
        destination.after = std::move(merge.result);
    }

    const Library& m_library;
    const Delivery& m_delivery;
    LoosePlanner m_loose;
    std::deque<Destination> m_destinations;
};

/// Reading the library again is worth its time only for a pack in which players may have stars.
void anchorUpdatedPacks(Library& library, QStringList paths) {
    paths.removeIf([&](const QString& path) {
        const PackEntry* pack = library.findPack(path);
        return pack == nullptr ||
               (pack->info.play != PlayStyle::Campaign && std::ranges::none_of(pack->levels, &LibraryEntry::isMission));
    });
    if (!paths.isEmpty()) {
        library.refresh();
        anchorProgress(library, paths);
    }
}

} // namespace

Phrase PackPlan::describe() const {
    const int before = mine ? mine->revision : 0;
    switch (kind) {
    case Kind::Added:
        return phrase("Store", "imported the pack \"%1\", revision %2").arg(theirs.name).arg(theirs.revision);
    case Kind::Update:
        return (before == theirs.revision ? phrase("Store", "updated the pack \"%1\"")
                                          : phrase("Store", "updated the pack \"%1\" from revision %2 to revision %3"))
            .arg(theirs.name)
            .arg(before)
            .arg(theirs.revision);
    case Kind::Changes:
        return phrase("Store", "this copy of the pack \"%1\" differs from yours").arg(theirs.name);
    case Kind::Earlier:
        return (writes
                    ? phrase("Store",
                             "the pack \"%1\" stays at revision %2, with the changes that you took from revision %3")
                    : phrase(
                          "Store",
                          "nothing was changed: you have revision %2 of the pack \"%1\", and this is the earlier revision %3"))
            .arg(theirs.name)
            .arg(before)
            .arg(theirs.revision);
    case Kind::Refused:
        return phrase("Store", "the pack \"%1\" was not imported: %2").arg(theirs.name).arg(refusal.value_or(Phrase()));
    case Kind::Unchanged:
    case Kind::LooseLevel:
        break;
    }
    return phrase("Store", "skipped the pack \"%1\": the library has it already").arg(theirs.name);
}

bool ImportPlan::writes() const {
    return std::ranges::any_of(packs, &PackPlan::writes) ||
           std::ranges::any_of(steps, [](const std::optional<ImportStep>& step) { return step && step->writes(); });
}

ImportPlan planImport(const Library& library, const Delivery& delivery) {
    return ImportPlanner(library, delivery).plan;
}

Result<ImportPlan> importDelivery(Library& library, const Delivery& delivery, const Progress& progress) {
    return catchFormatError([&] {
        for (;;) {
            QStringList zips;
            {
                LibraryWriter writer(library, Version::Cause::Import);
                ImportPlanner planner(library, delivery);
                zips = planner.zipsInTheWay();
                if (zips.isEmpty()) {
                    planner.carryOut(writer);
                    writer.commit(progress);
                    anchorUpdatedPacks(library, writer.changedPacks());
                    return std::move(planner.plan);
                }
            }
            orRefuse(unzipPacks(library, zips));
        }
    });
}

} // namespace gridfire
