#pragma once

#include <cstdint>
#include <cstring>
#include <ranges>
#include <string>
#include <type_traits>

#include "core/base/errors.h"

namespace spindrift::inline base {

/// Counts the layouts that checkpoints have had. 2: an SPH state starts with its local origin. 3: 3D bodies have links
/// and bounce.
inline constexpr std::uint32_t checkpointFormat = 3;

/// Saves state or loads it, so that one function says what a class holds. Plain values go as they lie in memory:
/// changing what a class transfers changes the format of checkpoints.
class Archive {
public:
    /// For saving.
    Archive() = default;
    /// For loading. Bytes that do not fit are an InputError, before anything is allocated for them.
    explicit Archive(std::string_view bytes, std::uint32_t format = checkpointFormat)
        : rest_(bytes), format_(format), isLoading_(true) {}

    std::uint32_t format() const { return format_; }
    bool isLoading() const { return isLoading_; }
    /// Makes room to save so many more bytes with no copying. What stays unused is never touched, and takes no memory.
    void expect(std::size_t bytes) {
        if (!isLoading_) saved_.reserve(saved_.size() + bytes);
    }
    std::string takeBytes() { return std::move(saved_); }

    template <class... Values>
    void operator()(Values&... values) {
        (transfer(values), ...);
    }

    /// For lists whose lengths follow from the scene.
    template <class... Lists>
    void fixed(Lists&... lists) {
        const auto each = [&](auto& list) {
            std::uint64_t size = list.size();
            transfer(size);
            require(size == list.size());
            transferItems(list);
        };
        (each(lists), ...);
    }

    static void require(bool holds) {
        if (!holds) throw InputError("it is damaged, or its state does not belong to its scene");
    }
    void requireEnd() const { require(rest_.empty()); }

private:
    template <class Value>
    static constexpr bool describesItself = requires(Value value, Archive archive) { value.transfer(archive); };
    template <class Value>
    static constexpr bool isPlain = std::is_trivially_copyable_v<Value> && !describesItself<Value>;

    void transferBytes(void* data, std::size_t size) {
        if (size == 0) return;
        if (!isLoading_) {
            saved_.append(static_cast<const char*>(data), size);
            return;
        }
        require(size <= rest_.size());
        std::memcpy(data, rest_.data(), size);
        rest_.remove_prefix(size);
    }

    template <class List>
    void transferItems(List& list) {
        if constexpr (isPlain<std::ranges::range_value_t<List>>) {
            transferBytes(list.data(), list.size() * sizeof(*list.data()));
        } else {
            for (auto& item : list) transfer(item);
        }
    }

    template <class List>
    void transferList(List& list) {
        using Item = std::ranges::range_value_t<List>;
        std::uint64_t size = list.size();
        transfer(size);
        if (isLoading_ && !isPlain<Item>) {
            for (list.clear(); list.size() < size;) {
                list.push_back({});
                transfer(list.back());
            }
            return;
        }
        require(!isLoading_ || size <= rest_.size() / sizeof(Item));
        list.resize(size);
        transferItems(list);
    }

    template <class Value>
    void transfer(Value& value) {
        if constexpr (describesItself<Value>) {
            value.transfer(*this);
        } else if constexpr (std::is_same_v<Value, bool>) {
            std::uint8_t byte = value ? 1 : 0;
            transfer(byte);
            value = byte != 0;
        } else if constexpr (isPlain<Value>) {
            transferBytes(&value, sizeof(Value));
        } else if constexpr (requires { value.resize(0); }) {
            transferList(value);
        } else {
            transferItems(value);
        }
    }

    std::string saved_;
    std::string_view rest_;
    std::uint32_t format_ = checkpointFormat;
    bool isLoading_ = false;
};

}  // namespace spindrift::inline base
