#include "core/sph/model/splishsplash/foreign_object.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "core/base/language.h"

namespace spindrift::sph {
namespace {

constexpr std::size_t longestOwnerList = 200;  // characters
constexpr std::size_t longestForeignKey = 100;

bool isBlank(const Json& value) {
    if (value.is_array()) return std::ranges::all_of(value, isBlank);
    return value.is_null() || value == 0 || value == false || value == Json::string_t();
}

std::string listOfTexts(const std::vector<std::string>& texts) {
    return listOf(std::vector<std::string_view>(texts.begin(), texts.end()), "and");
}

/// The objects that have left the same keys share a warning.
class Leftovers {
public:
    explicit Leftovers(const std::set<const Json*>& taken) : taken_(&taken) {}

    void gather(const Json& object, const std::string& path) {
        const ObjectReader reader(object, path);
        std::vector<std::string> keys;
        for (const auto& item : object.items()) {
            const Json& value = item.value();
            const std::string key = excerpt(item.key(), longestForeignKey);
            const bool isTaken = taken_->contains(&value);
            const bool holdsObjects =
                value.is_array() && !value.empty() && std::ranges::all_of(value, &Json::is_object);
            if (value.is_object() && !value.empty()) {
                gather(value, reader.pathOf(key));
            } else if (holdsObjects) {
                for (std::size_t i = 0; i < value.size(); ++i)
                    gather(value[i], fmt::format("{}[{}]", reader.pathOf(key), i));
            } else if (!isTaken && !value.is_null()) {
                keys.push_back(key);
            }
        }
        if (!keys.empty()) owners_[listOfTexts(keys)].push_back(path.empty() ? message("the scene") : path);
    }

    std::vector<std::string> warnings() const {
        std::vector<std::string> all;
        all.reserve(owners_.size());
        for (const auto& [keys, owners] : owners_)
            all.push_back(
                message("Not carried over from {}: {}.", excerpt(listOfTexts(owners), longestOwnerList), keys));
        std::ranges::sort(all);
        return all;
    }

private:
    const std::set<const Json*>* taken_;
    std::map<std::string, std::vector<std::string>> owners_;  // by the keys that they have left
};

}  // namespace

ForeignObject::ForeignObject(const Json& root) : ForeignObject(root, "", std::make_shared<Taken>()) {}

ForeignObject::ForeignObject(const Json& json, std::string path, std::shared_ptr<Taken> taken)
    : json_(&json), path_(std::move(path)), taken_(std::move(taken)) {
    reader();  // refuses what is no object
}

bool ForeignObject::takeSwitch(std::string_view key) const {
    const Json* value = reader().find(key);
    return value != nullptr && value->is_number() ? take(key, 0.0) != 0 : take(key, false);
}

bool ForeignObject::asksFor(std::string_view key) const {
    const Json* value = reader().find(key);
    if (value != nullptr && !isBlank(*value)) return true;
    markTaken(key);
    return false;
}

ForeignObject ForeignObject::part(std::string_view key) const {
    static const Json nothing = Json::object();
    markTaken(key);
    const Json* value = reader().find(key);
    return {value != nullptr ? *value : nothing, pathOf(key), taken_};
}

std::vector<ForeignObject> ForeignObject::list(std::string_view key) const {
    markTaken(key);
    const Json* values = reader().find(key);
    std::vector<ForeignObject> items;
    reader().forEach(key, [&](const ObjectReader&) {
        items.push_back({values->at(items.size()), fmt::format("{}[{}]", pathOf(key), items.size()), taken_});
    });
    return items;
}

std::vector<std::string> ForeignObject::describeUntaken() const {
    Leftovers leftovers(*taken_);
    leftovers.gather(*json_, path_);
    return leftovers.warnings();
}

}  // namespace spindrift::sph
