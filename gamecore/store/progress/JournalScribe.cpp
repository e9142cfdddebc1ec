#include "gamecore/store/progress/JournalScribe.h"

namespace gridfire {

JournalScribe::JournalScribe(const GameInfo& game, Seed seed, bool isBeginning)
    : m_game(&game), m_seed(seed), m_isBeginning(isBeginning) {}

void JournalScribe::admit(ProfileId player) {
    if (std::ranges::count(m_players, player, &Player::id) > 0) {
        return;
    }
    const JournalFile file(player, *m_game);
    JournalRecord record = file.loadWhatThereIs();
    if (m_isBeginning || record.latestSeed != m_seed) {
        record.latest.clear();
    }
    m_players.push_back({player, file, std::move(record)});
    m_isTaken = false;
}

std::vector<ProfileId> JournalScribe::players() const {
    std::vector<ProfileId> ids;
    std::ranges::transform(m_players, std::back_inserter(ids), &Player::id);
    return ids;
}

JournalScribe::Gains JournalScribe::take(const part::Chronicle& chronicle) {
    if (std::exchange(m_isTaken, true) && chronicle.found == m_chronicle.found &&
        chronicle.figures == m_chronicle.figures) {
        return {};
    }
    m_chronicle = chronicle;
    const auto& journal = m_game->parts.get<part::Journal>();
    const JournalRecord::Ids newsBefore = news();
    Gains gains;
    for (Player& player : m_players) {
        const JournalRecord before = player.record;
        player.record.add(chronicle, journal, QDate::currentDate());
        gains.hasChanged = gains.hasChanged || player.record != before;
        gains.hasNews = gains.hasNews || player.record.latest != before.latest;
    }
    for (const std::string& id : gains.hasNews ? news() : JournalRecord::Ids()) {
        if (const Feat* feat = newsBefore.contains(id) ? nullptr : journal.findFeat(id)) {
            gains.feats.push_back(feat);
        }
    }
    return gains;
}

JournalRecord::Ids JournalScribe::news() const {
    JournalRecord::Ids ids;
    for (const Player& player : m_players) {
        ids.insert(player.record.latest.begin(), player.record.latest.end());
    }
    return ids;
}

Result<> JournalScribe::write() const {
    Result<> result;
    for (const Player& player : m_players) {
        const Result<JournalRecord> written = player.file.change([&](JournalRecord& record) {
            record.latestSeed = m_seed;
            record.latest = player.record.latest;
            record.add(m_chronicle, m_game->parts.get<part::Journal>(), QDate::currentDate());
            record.hasSeenEnding = record.hasSeenEnding || m_hasReachedEnding;
        });
        result = result && !written ? failure(written.error()) : result;
    }
    return result;
}

} // namespace gridfire
