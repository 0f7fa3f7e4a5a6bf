#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "core/base/machine.h"

namespace spindrift {

double memoryLimit() {
    double limit = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGE_SIZE));
    for (const char* path : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
        if (double bytes = 0; std::ifstream(path) >> bytes) limit = std::min(limit, bytes);
    }
    if (rlimit addressSpace{}; getrlimit(RLIMIT_AS, &addressSpace) == 0 && addressSpace.rlim_cur != RLIM_INFINITY) {
        limit = std::min(limit, static_cast<double>(addressSpace.rlim_cur));
    }
    return limit;
}

std::optional<int> processorQuota() {
    double quota = 0;
    double period = 0;
    if (!(std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period) || quota <= 0 || period <= 0) return {};
    return static_cast<int>(std::ceil(quota / period));
}

double childProcessorSeconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](const timeval& time) {
        return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    };
    return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

void leaveProcessGroup() {
    setpgid(0, 0);
}

void flushToDisk(const std::filesystem::path& file) {
    const int handle = open(file.c_str(), O_RDONLY | O_CLOEXEC);  // NOLINT(cppcoreguidelines-pro-type-vararg)
    if (handle < 0) return;
    fdatasync(handle);
    close(handle);
}

}  // namespace spindrift
