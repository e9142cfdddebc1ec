#pragma once

#include "gamecore/store/import/Import.h"

namespace gridfire {

/// Says in a few sentences what an import has done, and names the levels of which it has kept both versions.
QString importNews(const Delivery& delivery, const ImportPlan& done);

} // namespace gridfire
