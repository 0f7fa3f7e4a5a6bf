#include "ui/plots/run_names.h"

#include <QCoreApplication>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "core/scene/json/scene_json.h"
#include "ui/document/wording.h"
#include "ui/text/units.h"

namespace spindrift::inline plots {
namespace {

constexpr int mostNameParts = 3;

class RunNames {
    Q_DECLARE_TR_FUNCTIONS(RunNames)
};

/// One thing in which runs can differ.
struct Trait {
    QString section;
    QString object;                 // that it is a value of, if any
    std::vector<Json> values;       // by run; null where a run lacks it, or leaves it open
    std::vector<RunName> wordings;  // likewise
};

QString compactCount(const QLocale& locale, double count) {
    if (count >= 999'500) return locale.toString(count / 1e6, 'g', 3) + 'M';
    return locale.toString(count / 1e3, 'g', 3) + 'k';
}

RunName wordingOf(const Parameter& parameter, const Json& value) {
    const QString label = translated(parameter.label);
    const QString key = toQString(parameter.key);
    if (const auto* choice = std::get_if<Choice>(&parameter.target); choice != nullptr && value.is_string()) {
        const QString name = toQString(value.get<std::string>());
        return {choice->names.front().empty() ? name : choiceText(name.toStdString()), name};
    }
    if (value.is_boolean())
        return value ? RunName{label, key} : RunName{RunNames::tr("%1 off").arg(label), key + " off"};
    if (key == "particles" && value >= 1000) return {compactCount({}, value), compactCount(QLocale::c(), value)};
    QStringList shown;
    QStringList english;
    for (const Json& part : value.is_array() ? value : Json::array({value})) {
        if (!part.is_number()) continue;
        shown << QLocale().toString(part.get<double>(), 'g', 4);
        english << QString::number(part.get<double>());
    }
    if (value.is_string()) shown = english = {toQString(value.get<std::string>()).section('/', -1)};
    if (!shown.empty()) shown << prettyUnit(inUserLanguage(parameter.unit));
    return {(label + ' ' + shown.join(' ')).trimmed(), (key + ' ' + english.join(' ')).trimmed()};
}

/// All that the window's panels show of each run's scene, in their order.
class Traits {
public:
    explicit Traits(const std::vector<RunSetup>& runs) : runs_(runs.size()) {
        for (std::size_t run = 0; run < runs_; ++run) {
            const QString device = runs[run].usesGpu ? "GPU" : "CPU";
            note("device", {"device"}, run, runs[run].usesGpu, {device, device});
            noteScene(runs[run].scene, run);
        }
    }

    /// Less the values of an object that some run lacks.
    std::vector<Trait> differing() const {
        std::vector<Trait> found;
        std::ranges::copy_if(all_, std::back_inserter(found), [&](const Trait& trait) {
            return differs(trait) && (trait.object.isEmpty() || !differs(all_[places_.at(trait.object)]));
        });
        return found;
    }

private:
    static bool differs(const Trait& trait) {
        return std::ranges::count(trait.values, trait.values.front()) < std::ssize(trait.values);
    }

    void note(const QString& id, Trait blank, std::size_t run, const Json& value, const RunName& wording) {
        const auto [place, isNew] = places_.try_emplace(id, all_.size());
        if (isNew) all_.push_back(std::move(blank));
        Trait& trait = all_[place->second];
        trait.values.resize(runs_);
        trait.wordings.resize(runs_);
        trait.values[run] = value;
        trait.wordings[run] = wording;
    }

    void noteSections(Scene& scene, std::size_t run, const std::string& owner, const QString& object) {
        for (const Section& section : toolkitOf(scene).sectionsOf(scene, owner)) {
            const QString path =
                object.isEmpty() ? toQString(section.path) : object + toQString(section.path).mid(std::ssize(owner));
            for (const Parameter& parameter : section.parameters(scene)) {
                constexpr std::array withNoEffect{"name",  "description", "duration", "average_from",
                                                  "color", "finish",      "opacity"};
                const Json json = parametersToJson({parameter});
                if (json.empty() || std::ranges::count(withNoEffect, parameter.key) > 0) continue;
                note(path + toQString(parameter.key), {path, object}, run, json.front(),
                     wordingOf(parameter, json.front()));
            }
        }
    }

    void noteScene(Scene scene, std::size_t run) {
        for (const char* owner : {"solver", ""}) noteSections(scene, run, owner, {});
        for (const auto& kind : toolkitOf(scene).kinds) {
            for (std::size_t index = 0; index < kind->count(scene) && kind->list() != "probes"; ++index) {
                const QString label = kind->label(scene, index);
                const QString object = toQString(kind->list()) + '/' + label;
                note(object, {object}, run, true, {RunNames::tr("with %1").arg(label), "with " + label});
                noteSections(scene, run, ObjectRef{kind.get(), index}.key(), object);
            }
        }
    }

    std::size_t runs_;
    std::vector<Trait> all_;
    std::map<QString, std::size_t> places_;
};

void append(RunName& name, const RunName& part) {
    if (part.shown.isEmpty()) return;
    name.shown += name.shown.isEmpty() ? part.shown : ", " + part.shown;
    name.english += name.english.isEmpty() ? part.english : ", " + part.english;
}

std::size_t distinctCountOf(const std::vector<RunName>& names) {
    std::set<QString> distinct;
    for (const RunName& name : names) distinct.insert(name.english);
    return distinct.size();
}

}  // namespace

std::vector<RunName> namesOfRuns(const std::vector<RunSetup>& runs) {
    std::vector<RunName> names(runs.size());
    std::set<QString> sections;
    for (int parts = 0; const Trait& trait : Traits(runs).differing()) {
        std::vector<RunName> longer = names;
        for (std::size_t run = 0; run < runs.size(); ++run) append(longer[run], trait.wordings[run]);
        // Values of one section often change together, as a material's do with its preset.
        const bool isNews = sections.insert(trait.section).second && parts < mostNameParts;
        if (!isNews && distinctCountOf(longer) == distinctCountOf(names)) continue;
        names = std::move(longer);
        ++parts;
    }
    const std::vector<RunName> plain = names;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const int number = runs[run].number;
        if (plain[run].english.isEmpty() || std::ranges::count(plain, plain[run].english, &RunName::english) > 1)
            append(names[run], {RunNames::tr("run %1").arg(number), "run " + QString::number(number)});
    }
    return names;
}

}  // namespace spindrift::inline plots
