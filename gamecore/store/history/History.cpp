#include "gamecore/store/history/History.h"

#include "gamecore/store/history/Thinning.h"
#include "gamecore/store/io/FormatError.h"
#include "gamecore/store/packs/Manifest.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridfire {
namespace {

constexpr int historyFormat = 1;

QByteArray lineOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QJsonObject toJson(const Version& version) {
    return {{"pack", version.subject.pack},
            {"file", version.subject.file},
            {"version", version.number},
            {"date", version.date.toUTC().toString(Qt::ISODateWithMs)},
            {"cause", nameOf(version.cause)},
            {"saved", version.saved.toUTC().toString(Qt::ISODateWithMs)},
            {"name", version.name},
            {"packName", version.packName},
            {"packId", version.packId},
            {"revision", version.revision},
            {"object", QString(version.object)}};
}

/// A restore writes to the subject's place, so that must lie within the library.
bool staysInLibrary(const Subject& subject) {
    const auto isName = [](const QString& name) { return !name.isEmpty() && name != "." && name != ".."; };
    if (subject.pack.isEmpty()) {
        return isName(subject.file) && !subject.file.contains('/');
    }
    return isName(subject.pack) && !subject.pack.contains('/') &&
           (subject.isPack() || std::ranges::all_of(subject.file.split('/'), isName));
}

std::optional<Version> versionOf(const QJsonObject& line) {
    const auto* cause = std::ranges::find(allCauses, line["cause"].toString(),
                                          [](Version::Cause each) { return QString(nameOf(each)); });
    Version version;
    version.subject = {line["pack"].toString(), line["file"].toString()};
    version.number = line["version"].toInt();
    version.date = QDateTime::fromString(line["date"].toString(), Qt::ISODateWithMs);
    version.cause = cause != allCauses.end() ? *cause : Version::Cause::Save;
    version.saved = QDateTime::fromString(line["saved"].toString(), Qt::ISODateWithMs);
    version.name = line["name"].toString();
    version.packName = line["packName"].toString();
    version.packId = line["packId"].toString();
    version.revision = line["revision"].toInt();
    version.object = line["object"].toString().toLatin1();
    const bool isSound = version.number > 0 && version.number < maxRevision && version.date.isValid() &&
                         ObjectStore::isName(version.object) && staysInLibrary(version.subject);
    return isSound ? std::optional(version) : std::nullopt;
}

} // namespace

History::History(QString folder, HistoryLimits limits)
    : m_folder(std::move(folder)), m_limits(limits), m_objects(m_folder + "/objects") {
    if (const Result<QByteArray> index = readFile(indexPath(), maxPackMiB)) {
        readIndex(*index);
    } else if (QFileInfo::exists(indexPath())) {
        m_obstacle = index.error();
    }
}

void History::readIndex(const QByteArray& index) {
    for (const QByteArray& text : index.split('\n')) {
        const QJsonObject line = QJsonDocument::fromJson(text).object();
        if (line["format"] == historyFormat) {
            m_bytes = std::clamp<qint64>(line["bytes"].toInteger(), 0, std::numeric_limits<qint64>::max() / 2);
        } else if (std::optional<Version> version = versionOf(line)) {
            m_versions.push_back(std::move(*version));
        } else if (!text.trimmed().isEmpty()) {
            m_otherLines.push_back(text + '\n');
        }
    }
    findLatest();
}

void History::findLatest() {
    m_latest.clear();
    for (std::size_t index = 0; index < m_versions.size(); ++index) {
        m_latest[m_versions[index].subject] = index;
    }
}

std::vector<Version> History::versionsOf(const Subject& subject) const {
    std::vector<Version> found;
    std::ranges::copy_if(m_versions | std::views::reverse, std::back_inserter(found),
                         [&](const Version& version) { return version.subject == subject; });
    return found;
}

const Version* History::latestOf(const Subject& subject) const {
    const auto found = m_latest.find(subject);
    return found == m_latest.end() ? nullptr : &m_versions[found->second];
}

void History::add(Version version) {
    const Version* latest = latestOf(version.subject);
    if (latest != nullptr && latest->object == version.object) {
        return;
    }
    version.number = latest != nullptr ? latest->number + 1 : 1;
    m_latest[version.subject] = m_versions.size();
    m_versions.push_back(std::move(version));
    m_isChanged = true;
}

void History::commit(const QDateTime& now) {
    m_bytes += m_objects.finish();
    if (!std::exchange(m_isChanged, false)) {
        return;
    }
    if (m_obstacle) {
        throw FormatError(*m_obstacle);
    }
    const QByteArrayList unneeded = thin(now);
    QByteArray index = lineOf({{"format", historyFormat}, {"bytes", m_bytes}}) + m_otherLines.join();
    for (const Version& version : m_versions) {
        index += lineOf(toJson(version));
    }
    orRefuse(saveFile(indexPath(), index));
    // The objects go last, so that the index never names one that is gone.
    for (const QByteArray& object : unneeded) {
        m_objects.remove(object);
    }
}

QByteArrayList History::objectsOf(const Version& version) const {
    QByteArrayList objects{version.object};
    if (version.subject.isPack()) {
        const ObjectList files = m_objects.readList(version.object).value_or(ObjectList());
        std::ranges::copy(std::views::values(files), std::back_inserter(objects));
    }
    return objects;
}

QByteArrayList History::thin(const QDateTime& now) {
    qint64 older = std::ssize(m_versions) - std::ssize(m_latest);
    if (m_bytes <= m_limits.bytes && older <= m_limits.olderVersions) {
        return {};
    }
    QHash<QByteArray, int> uses;
    m_bytes = 0;
    for (const Version& version : m_versions) {
        for (const QByteArray& object : objectsOf(version)) {
            m_bytes += uses[object]++ == 0 ? m_objects.sizeOf(object) : 0;
        }
    }
    // Counting the uses is slow, so this makes room for many more versions at once.
    const auto nineTenthsOf = [](qint64 limit) { return limit - (limit / 10); };
    QByteArrayList unneeded;
    for (const std::size_t index : thinningOrder(m_versions, now)) {
        if (m_bytes <= nineTenthsOf(m_limits.bytes) && older <= nineTenthsOf(m_limits.olderVersions)) {
            break;
        }
        for (const QByteArray& object : objectsOf(m_versions[index])) {
            if (--uses[object] == 0) {
                m_bytes -= m_objects.sizeOf(object);
                unneeded.push_back(object);
            }
        }
        m_versions[index].object.clear();
        --older;
    }
    std::erase_if(m_versions, [](const Version& version) { return version.object.isEmpty(); });
    findLatest();
    return unneeded;
}

} // namespace gridfire
