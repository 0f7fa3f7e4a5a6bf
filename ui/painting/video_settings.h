#pragma once

#include <array>
#include <string_view>

#include "core/base/picture.h"

namespace spindrift::inline painting {

enum class VideoQuality : std::uint8_t { Draft, Good, Best };
inline constexpr std::array<std::string_view, 3> qualityNames{"draft", "good", "best"};

inline constexpr double lowestFps = 0.01;
inline constexpr double highestVideoFps = 1000;

struct VideoSettings {
    PictureSize size{1280, 720};
    double fps = 30;
    VideoQuality quality = VideoQuality::Good;
};

}  // namespace spindrift::inline painting
