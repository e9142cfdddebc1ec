#include "editor/panels/LevelPanel.h"

#include "editor/look/ThemeBox.h"
#include "editor/panels/PropertyForm.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gridfire {
namespace {

/// A file may have several sets of one kind; the editor shows their sum.
int countOf(const Level& level, const std::string& kind) {
    long long count = 0;
    for (const MonsterSet& set : level.monsters) {
        count += set.kind == kind ? set.count : 0;
    }
    return static_cast<int>(std::min<long long>(count, MonsterSet::maxCount));
}

void setCount(Level& level, const std::string& kind, int count) {
    const auto place = std::ranges::find(level.monsters, kind, &MonsterSet::kind) - level.monsters.begin();
    MonsterSet merged = place < std::ssize(level.monsters) ? level.monsters[place] : MonsterSet{kind};
    merged.count = count;
    std::erase_if(level.monsters, [&](const MonsterSet& set) { return set.kind == kind; });
    if (count > 0) {
        level.monsters.insert(level.monsters.begin() + place, merged);
    }
}

} // namespace

LevelPanel::LevelPanel(LevelDocument& document) : m_document(document) {
    auto* texts = new QFormLayout;
    addLine(*texts, "name", tr("Name"), &Level::name);
    addLine(*texts, "author", tr("Author"), &Level::author);
    addDescription(*texts);
    texts->addRow(tr("Theme"), new ThemeBox(document, "theme"));

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(texts);
    const int afterTexts = layout->count();
    if (!document.schema().setKinds().empty()) {
        layout->addSpacing(6);
        layout->addWidget(makeLabel(tr("Monster sets"), "heading"));
        layout->addWidget(makeLabel(tr("Placed anew each round."), "dim"));
        layout->addLayout(makeMonsterSets());
    }
    if (!document.schema().options.empty()) {
        // A lone option would be overlooked below the monsters.
        const int place = document.schema().options.size() == 1 ? afterTexts : layout->count();
        layout->insertSpacing(place, 6);
        layout->insertWidget(place + 1, makeLabel(tr("Options"), "heading"));
        layout->insertWidget(place + 2, makeOptions());
    }
    layout->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(content->minimumSizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
}

void LevelPanel::keepShowing(const std::function<void(const Level&)>& show) {
    connect(&m_document, &LevelDocument::detailsChanged, this, [this, show] { show(m_document.level()); });
    show(m_document.level());
}

void LevelPanel::addLine(QFormLayout& form, const QString& name, const QString& label, std::string Level::* field) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setMaxLength(std::numeric_limits<int>::max());
    behaveInPanel(edit);
    form.addRow(label, edit);
    connect(edit, &QLineEdit::textEdited, this, [this, name, label, field](const QString& text) {
        m_document.edit(label, [&](Level& level) { level.*field = text.toStdString(); }, name);
    });
    keepShowing([edit, field](const Level& level) {
        if (edit->text() != toQString(level.*field)) {
            edit->setText(toQString(level.*field));
            edit->setCursorPosition(0);
        }
    });
}

void LevelPanel::addDescription(QFormLayout& form) {
    auto* edit = new QPlainTextEdit;
    edit->setObjectName("description");
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(58);
    behaveInPanel(edit);
    form.addRow(tr("About"), edit);
    keepShowing([edit](const Level& level) {
        if (edit->toPlainText() != toQString(level.description)) {
            const QSignalBlocker blocker(edit);
            edit->setPlainText(toQString(level.description));
        }
    });
    connect(edit, &QPlainTextEdit::textChanged, this, [this, edit] {
        m_document.edit(
            tr("Description"), [&](Level& level) { level.description = edit->toPlainText().toStdString(); },
            "description");
    });
}

QLayout* LevelPanel::makeMonsterSets() {
    constexpr int pictureSide = 28;
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setVerticalSpacing(3);
    for (int row = 0; const ObjectKind* kind : m_document.schema().setKinds()) {
        QLabel* picture = makeLabel();
        keepShowing([this, picture, kind](const Level& level) {
            const Game& game = m_document.game();
            picture->setPixmap(
                pictureOf({kind->id}, game, *Theme::ofLevel(game, level), pictureSide, devicePixelRatio()));
        });
        picture->setToolTip(plainToolTip(translate(kind->hint)));
        QSpinBox* box = makeSpinBox("monsters." + toQString(kind->id), 0, MonsterSet::maxCount);
        box->setAccessibleName(translate(kind->label));
        grid->addWidget(picture, row, 0);
        grid->addWidget(makeLabel(translate(kind->label)), row, 1);
        grid->addWidget(box, row++, 2);
        connect(box, &QSpinBox::valueChanged, this, [this, kind, box](int count) {
            m_document.edit(
                tr("Monster set"), [&](Level& level) { setCount(level, kind->id, count); }, box->objectName());
        });
        keepShowing([box, kind](const Level& level) { showValue(*box, countOf(level, kind->id)); });
    }
    return grid;
}

QWidget* LevelPanel::makeOptions() {
    auto* form = new PropertyForm(m_document.schema().options);
    connect(form, &PropertyForm::edited, this,
            [this](const PropertySpec& /*spec*/, const Properties& options, const QString& field) {
                m_document.edit(
                    tr("Options"), [&](Level& level) { level.options = options; },
                    field.isEmpty() ? field : "options." + field);
            });
    keepShowing([this, form](const Level& level) {
        form->setProperties(level.options);
        form->drawPictures(*Theme::ofLevel(m_document.game(), level));
    });
    return form;
}

} // namespace gridfire
