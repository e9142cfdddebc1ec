#pragma once

#include "ui/input/PhysicalKey.h"

#include <QObject>

namespace gridfire {

/// Knows which keys are down, whichever widget had the focus when they went down.
class HeldKeys final : public QObject {
public:
    HeldKeys();

    const std::vector<PhysicalKey>& keys() const { return m_keys; }

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    std::vector<PhysicalKey> m_keys;
};

} // namespace gridfire
