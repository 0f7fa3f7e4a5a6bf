#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "core/gl/context_maker.h"

namespace spindrift::gl {

/// A thread on which an OpenGL 4.3 context stays current. Any thread can hand it work, whatever context that one has.
class ContextThread {
public:
    /// Takes the window's context if there is one, unless only a headless one is on a GPU. Throws a RunError.
    explicit ContextThread(const ContextMaker& window = {});
    /// Finishes the work that was posted.
    ~ContextThread();
    ContextThread(const ContextThread&) = delete;
    ContextThread& operator=(const ContextThread&) = delete;

    const std::string& renderer() const { return renderer_; }
    bool isSoftware() const { return isSoftware_; }
    bool sharesWithWindow() const { return sharesWithWindow_; }

    /// Waits for the work, and passes on its exception.
    void call(const std::function<void()>& work);
    /// Returns at once. The work must not throw.
    void post(std::function<void()> work);

private:
    void serve();
    void open(const ContextMaker& window);
    void stop();

    std::shared_ptr<void> context_;
    std::string renderer_;
    bool isSoftware_ = false;
    bool sharesWithWindow_ = false;
    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<std::function<void()>> queue_;  // an empty one ends the thread
    std::thread thread_;
};

}  // namespace spindrift::gl
