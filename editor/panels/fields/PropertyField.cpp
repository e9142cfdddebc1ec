#include "editor/panels/fields/PropertyField.h"

#include "gamecore/store/text/Translate.h"

#include <QFormLayout>
#include <QRandomGenerator>
#include <QWidget>

namespace gridfire {

PropertyField::PropertyField(QFormLayout& form, const PropertySpec& spec)
    : QObject(form.parentWidget()), m_spec(spec) {}

QString PropertyField::name() const {
    return toQString(m_spec.key);
}

QString PropertyField::label() const {
    return translate(m_spec.label);
}

PropertyField* addFieldFor(QFormLayout& form, const PropertySpec& spec, const FieldAdvice& advice) {
    return std::visit(
        [&]<typename Type>(const Type& type) {
            if constexpr (std::same_as<Type, NumberType> || std::same_as<Type, KeywordType> ||
                          std::same_as<Type, WeightsType>) {
                return addField(form, spec, type, advice);
            } else {
                return addField(form, spec, type);
            }
        },
        spec.type);
}

int freshSeed() {
    constexpr int limit = 100'000;
    return QRandomGenerator::global()->bounded(1, limit);
}

} // namespace gridfire
