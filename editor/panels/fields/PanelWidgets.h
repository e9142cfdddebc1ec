#pragma once

#include "gamecore/model/Schema.h"

#include <QString>

class QCheckBox;
class QSpinBox;
class QWidget;

/// Widgets as the editor's panels use them.
namespace gridfire {

/// A field that leaves the wheel to the panel that it scrolls in, unless it has the focus, and leaves undo to the
/// editor, so that there is one history.
void behaveInPanel(QWidget* field);

QSpinBox* makeSpinBox(const QString& name, int min, int max);
/// It is no wider than the part of it that can be clicked.
QCheckBox* makeFieldCheckBox(const std::string& name, const Phrase& label);

/// Does not signal, and leaves alone a field that already says so, since the user may be typing in it.
void showValue(QSpinBox& box, int value);

} // namespace gridfire
