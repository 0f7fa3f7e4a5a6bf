#include "core/gl/context_thread.h"

#include <future>

#include "core/base/errors.h"
#include "core/base/language.h"
#include "core/base/system/parallel.h"
#include "core/gl/headless_context.h"
#include "core/gl/objects.h"

namespace spindrift::gl {

ContextThread::ContextThread(const ContextMaker& window) : thread_([this] { serve(); }) {
    try {
        call([&] { open(window); });
    } catch (...) {
        stop();
        throw;
    }
}

ContextThread::~ContextThread() {
    stop();
}

void ContextThread::stop() {
    post(nullptr);
    thread_.join();
}

void ContextThread::open(const ContextMaker& window) {
    std::vector<ContextMaker> makers = HeadlessContext::computeMakers();
    if (window) makers.insert(makers.begin(), window);
    const MadeContext made = makeBestContext(makers, rendererName);
    if (!made.context) {
        throw RunError(
            message("the GPU path needs OpenGL 4.3 with compute shaders, and none was found; install the graphics "
                    "card's driver "
                    "with its EGL library, or simulate on the CPU (--device cpu)"));
    }
    context_ = made.context;
    renderer_ = rendererName();
    isSoftware_ = isSoftwareRenderer(renderer_);
    sharesWithWindow_ = window && made.maker == 0;
}

void ContextThread::call(const std::function<void()>& work) {
    const auto task = std::make_shared<std::packaged_task<void()>>([&work, threads = threadCount()] {
        const ThreadBudget budget(static_cast<int>(threads));
        work();
    });
    std::future<void> done = task->get_future();
    post([task] { (*task)(); });
    done.get();
}

void ContextThread::post(std::function<void()> work) {
    const std::lock_guard lock(mutex_);
    queue_.push_back(std::move(work));
    posted_.notify_one();
}

void ContextThread::serve() {
    for (;;) {
        std::unique_lock lock(mutex_);
        posted_.wait(lock, [this] { return !queue_.empty(); });
        const std::function<void()> work = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        if (!work) break;
        work();
    }
    context_.reset();
}

}  // namespace spindrift::gl
