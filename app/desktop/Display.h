#pragma once

#include "gamecore/base/Phrase.h"

#include <QApplication>

namespace gridfire {

/// Says why no window can be opened, in case none can. Call it while the translations are loaded.
Phrase describeMissingDisplay();

/// Makes the application. Where it cannot reach a display, Qt would abort with a message about plugins; this prints
/// `complaint` instead, and ends the program with the status 1.
std::unique_ptr<QApplication> openDisplay(char** argv, const Phrase& complaint);

} // namespace gridfire
