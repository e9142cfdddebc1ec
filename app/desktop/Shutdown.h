#pragma once

#include "app/signals/SignalPipe.h"

namespace gridfire {

/// While it lives, an order to end from outside the windows loses no work: a signal, or the end of the desktop's
/// session. Nobody may be there to answer a question, so none is asked. A match is saved with its replay, and an editor
/// leaves a draft that the next start offers.
class Shutdown final : public QObject {
public:
    Shutdown();

private:
    SignalPipe m_signals;
};

} // namespace gridfire
