#include "app/desktop/import/ProofTally.h"

#include "gamecore/store/proofs/Proofs.h"

namespace gridfire {

ProofTally::ProofTally(const Delivery& delivery, const Catalog& catalog, const std::function<void()>& onCounted)
    : m_work([this, onCounted](int proved) {
          m_proved = proved;
          onCounted();
      }) {
    std::vector<LevelText> missions;
    for (const Arrival& arrival : delivery.levels) {
        if (arrival.isMission && arrival.text) {
            missions.push_back(*arrival.text);
        }
    }
    m_missions = static_cast<int>(missions.size());
    if (missions.empty()) {
        return;
    }
    m_work.start([&catalog, missions = std::move(missions)](const std::stop_token& stop) {
        return static_cast<int>(std::ranges::count_if(missions, [&](const LevelText& text) {
            const Result<Level> level = stop.stop_requested() ? failure(cancelled()) : text.level(catalog);
            return level && judgeProof(catalog.gameOf(*level), *level, stop).wins();
        }));
    });
}

QString ProofTally::text() const {
    if (m_missions == 0) {
        return {};
    }
    return m_proved ? tr("%1 of %n mission(s) proved", nullptr, m_missions).arg(*m_proved)
                    : tr("Checking the proofs of %n mission(s)…", nullptr, m_missions);
}

} // namespace gridfire
