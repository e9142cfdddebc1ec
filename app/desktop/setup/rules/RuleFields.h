#pragma once

#include "gamecore/model/Schema.h"

class QWidget;

/// The widgets for single options. Each has the option's key as its object name, shows its value whenever the choice
/// changes, and is dimmed while it has no effect. The choice must outlive them.
namespace gridfire {

class RuleChoice;

/// For a flag.
QWidget* makeRuleSwitch(RuleChoice& choice, const PropertySpec& spec);
/// For a small number: it is large, under its label.
QWidget* makeRuleStepper(RuleChoice& choice, const PropertySpec& spec);
/// For a number or a keyword: its value stands between two arrows.
QWidget* makeRuleDial(RuleChoice& choice, const PropertySpec& spec);
/// For a list of keywords, or counts of them: each is a button with its picture. Its hint is the button's status tip.
QWidget* makeRulePictures(RuleChoice& choice, const PropertySpec& spec);

} // namespace gridfire
