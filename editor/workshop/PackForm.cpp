#include "editor/workshop/PackForm.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gridfire {

PackForm::PackForm(const PackInfo& info)
    : m_name(new QLineEdit), m_author(new QLineEdit), m_description(new QPlainTextEdit), m_play(new QComboBox) {
    m_name->setObjectName("packName");
    m_author->setObjectName("packAuthor");
    m_description->setObjectName("packDescription");
    m_description->setTabChangesFocus(true);
    m_description->setMinimumHeight(56);
    m_description->setMaximumHeight(130);
    m_play->setObjectName("packPlay");
    m_play->addItems({tr("Party"), tr("Campaign")});
    QLabel* playNote = makeWrappedLabel({}, "dim");

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Pack name"), m_name);
    form->addRow(tr("Author"), m_author);
    form->addRow(tr("Description"), m_description);
    form->addRow(tr("Played as"), m_play);
    form->addRow(playNote);
    setFocusProxy(m_name);
    setInfo(info);

    const auto noteEditOf = [this](const QWidget* field) {
        return [this, field] {
            m_edited.insert(field);
            Q_EMIT edited();
        };
    };
    connect(m_name, &QLineEdit::textEdited, this, noteEditOf(m_name));
    connect(m_author, &QLineEdit::textEdited, this, noteEditOf(m_author));
    connect(m_description, &QPlainTextEdit::textChanged, this, noteEditOf(m_description));
    connect(m_play, &QComboBox::activated, this, noteEditOf(m_play));
    connect(m_play, &QComboBox::activated, this, &PackForm::playStyleChosen);
    const auto explainPlay = [this, playNote] {
        playNote->setText(allPlayStyles.at(m_play->currentIndex()) == PlayStyle::Party
                              ? tr("Friends play its levels as one match.")
                              : tr("It is played on a map of worlds, where each clear opens the next level."));
    };
    connect(m_play, &QComboBox::currentIndexChanged, this, explainPlay);
    explainPlay();
}

void PackForm::setInfo(const PackInfo& info) {
    // A field that already says so is left alone, since its cursor would jump.
    for (const auto& [field, text] : {std::pair{m_name, toQString(info.name)}, {m_author, toQString(info.author)}}) {
        if (!m_edited.contains(field) && field->text().trimmed() != text) {
            field->setText(text);
            field->home(false);
        }
    }
    if (!m_edited.contains(m_description) && m_description->toPlainText() != toQString(info.description)) {
        const QSignalBlocker quiet(m_description);
        m_description->setPlainText(toQString(info.description));
    }
    if (!m_edited.contains(m_play)) {
        m_play->setCurrentIndex(static_cast<int>(info.play));
    }
}

PackInfo PackForm::appliedTo(PackInfo info) const {
    const auto take = [this](const QWidget* field, const QString& text, std::string& value) {
        if (m_edited.contains(field)) {
            value = text.toStdString();
        }
    };
    take(m_name, m_name->text().trimmed(), info.name);
    take(m_author, m_author->text().trimmed(), info.author);
    take(m_description, m_description->toPlainText(), info.description);
    if (m_edited.contains(m_play)) {
        info.play = allPlayStyles.at(m_play->currentIndex());
    }
    return info;
}

} // namespace gridfire
