#pragma once

#include "gamecore/store/import/Delivery.h"
#include "ui/clears/StoppableWork.h"

namespace gridfire {

/// Plays the proofs of a delivery's missions again on another thread, so that the preview does not wait for them.
class ProofTally {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    /// `onCounted` is called once, unless there are no missions. The catalog must outlive the work.
    ProofTally(const Delivery& delivery, const Catalog& catalog, const std::function<void()>& onCounted);

    /// Returns "3 of 4 missions proved". It is empty if there are no missions.
    QString text() const;

private:
    int m_missions = 0;
    std::optional<int> m_proved;
    StoppableWork<int> m_work;
};

} // namespace gridfire
