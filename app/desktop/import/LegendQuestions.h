#pragma once

#include "gamecore/store/import/Delivery.h"

class QWidget;

namespace gridfire {

/// Asks what the symbols of one sketch after another mean, but for those whose symbols the user has all explained by
/// then, and settles their levels. Cancel calls nothing.
void askAllLegends(QWidget* parent, std::shared_ptr<Delivery> delivery, std::function<void()> onSettled);

} // namespace gridfire
