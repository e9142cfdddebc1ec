#include "app/desktop/import/ImportChoices.h"

namespace gridfire {

bool ImportChoices::canGather() const {
    const auto isLoose = [](const Arrival& arrival) { return !arrival.pack && arrival.text; };
    const auto count = std::ranges::count_if(m_ungathered ? *m_ungathered : m_delivery.levels, isLoose);
    return count > 1 && count <= maxPackLevels;
}

void ImportChoices::gatherAs(const std::optional<QString>& name) {
    if (m_ungathered) {
        m_delivery.levels = *std::exchange(m_ungathered, {});
        m_delivery.packs.pop_back();
    }
    if (name && canGather()) {
        m_ungathered = m_delivery.levels;
        m_delivery.gatherLooseLevels({.name = name->toStdString()});
    }
}

void ImportChoices::setTakesRevision(std::size_t pack, bool takes, const PackPlan& plan, const Library& library) {
    IncomingPack& incoming = m_delivery.packs[pack];
    incoming.onConflict = takes ? OnConflict::Replace : OnConflict::KeepBoth;
    incoming.choices.clear();
    if (!takes) {
        return;
    }
    // Replace alone would also overwrite the user's own edits.
    for (const PackChange& change : plan.changes) {
        incoming.choices[change.key] = OnConflict::KeepBoth;
    }
    if (const PackEntry* mine = library.findPack(plan.path)) {
        for (const QString& key : std::views::keys(mine->ledger.published)) {
            incoming.choices[key] = OnConflict::KeepBoth;
        }
    }
}

} // namespace gridfire
