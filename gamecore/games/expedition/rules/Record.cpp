#include "gamecore/games/expedition/rules/Record.h"

namespace gridfire::expedition {
namespace {

/// Visits the rows of a table that are in a set, as one text of their ids.
template <std::size_t Size>
void rowsField(Archive& archive, std::string_view name, std::bitset<Size>& set, const auto& table) {
    std::string ids = " ";
    for (std::size_t row = 0; row < table.size(); ++row) {
        ids += set[row] ? std::string(table[row].id) + ' ' : "";
    }
    constexpr int maxBytes = 16'000;
    archive.field(name, ids, maxBytes);
    for (std::size_t row = 0; archive.isLoading() && row < table.size(); ++row) {
        set[row] = ids.contains(' ' + std::string(table[row].id) + ' ');
    }
}

/// Every scene asks after every species, so a row of the bestiary is not searched for.
const SpeciesKind* inBestiary(const SpeciesKind& kind) {
    const bool isRow = std::less_equal()(&bestiary().front(), &kind) && std::less_equal()(&kind, &bestiary().back());
    return isRow ? &kind : speciesNamed(kind.id);
}

} // namespace

void Record::mark(SpeciesSet& set, const SpeciesKind& kind) {
    if (const SpeciesKind* row = inBestiary(kind)) {
        set.set(row - bestiary().data());
    }
}

bool Record::isMarked(const SpeciesSet& set, const SpeciesKind& kind) {
    const SpeciesKind* row = inBestiary(kind);
    return row != nullptr && set[row - bestiary().data()];
}

void Record::fields(Archive& archive) {
    itemSetField(archive, "record.dealt", dealt);
    itemSetField(archive, "record.taken", taken);
    archive.field("record.settings", settings, static_cast<int>(Setting::Catacombs) + 1);
    archive.field("record.givers", givers, static_cast<int>(allQuests.size()));
    archive.field("record.people", people, static_cast<int>(Fixture::lastKind) + 1);
    rowsField(archive, "record.met", m_met, bestiary());
    rowsField(archive, "record.slain", m_slain, bestiary());
    archive.field("record.quests", quests, static_cast<int>(allQuests.size()));
    archive.field("record.challenges", challenges, static_cast<int>(allChallenges.size()));
    constexpr int maxIdBytes = 100;
    std::string culpritId = m_culprit != nullptr ? m_culprit->id : std::string();
    archive.field("record.culprit", culpritId, maxIdBytes);
    if (archive.isLoading()) {
        m_culprit = speciesNamed(culpritId);
    }
    int count = tallyCount;
    archive.field("record.tallies", count, 0, tallyCount);
    for (int& tally : std::span(m_tallies).first(count)) {
        archive.field("record.tally", tally, 0, maxAmount);
    }
}

void itemSetField(Archive& archive, std::string_view name, ItemSet& items) {
    rowsField(archive, name, items, itemKinds());
}

} // namespace gridfire::expedition
