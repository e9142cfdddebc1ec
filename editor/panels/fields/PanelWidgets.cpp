#include "editor/panels/fields/PanelWidgets.h"

#include "gamecore/store/text/Translate.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QSpinBox>

namespace gridfire {
namespace {

class PanelManners final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* field, QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool passesOn =
            (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) ||
            (event->type() == QEvent::Wheel && !static_cast<QWidget*>(field)->hasFocus());
        if (passesOn) {
            event->ignore();
        }
        return passesOn;
    }
};

} // namespace

void behaveInPanel(QWidget* field) {
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new PanelManners(field));
}

QSpinBox* makeSpinBox(const QString& name, int min, int max) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(min, max);
    box->setFixedWidth(84);
    behaveInPanel(box);
    return box;
}

QCheckBox* makeFieldCheckBox(const std::string& name, const Phrase& label) {
    auto* box = new QCheckBox(translate(label));
    box->setObjectName(toQString(name));
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return box;
}

void showValue(QSpinBox& box, int value) {
    if (box.value() != value) {
        const QSignalBlocker blocker(box);
        box.setValue(value);
    }
}

} // namespace gridfire
