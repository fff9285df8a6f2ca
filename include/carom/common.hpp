// What the C++ wrapper has for both dimensions: errors, ownership, buffers and workers. Include carom.hpp instead.
#ifndef CAROM_COMMON_HPP
#define CAROM_COMMON_HPP

#include <cstdio>
#include <cstdlib>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "../carom.h"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define CAROM_HAS_EXCEPTIONS 1
#else
#define CAROM_HAS_EXCEPTIONS 0
#endif

namespace carom {

/// A refused call. `what()` names the value at fault.
class Error : public std::runtime_error {
  public:
    Error(CaromResult code, const char *message) : std::runtime_error(message), code_(code) {}
    CaromResult code() const noexcept { return code_; }

  private:
    CaromResult code_;
};

/// Throws unless a C call succeeded. In a build without exceptions, it prints the message and aborts.
inline void check(CaromResult result) {
    if (result == CAROM_OK) return;
#if CAROM_HAS_EXCEPTIONS
    throw Error(result, carom_last_error());
#else
    std::fprintf(stderr, "carom: %s\n", carom_last_error());
    std::abort();
#endif
}

namespace detail {

/// Makes a call that ends with its one output.
template <class T, class Call, class... Args> T get(Call call, Args... args) {
    T value{};
    check(call(args..., &value));
    return value;
}

/// The same, for a struct that may grow.
template <class T, class Call, class... Args> T get_sized(Call call, Args... args) {
    T value{};
    check(call(args..., &value, sizeof value));
    return value;
}

/// The same, for an output that may not be found.
template <class T, class Call, class... Args> std::optional<T> find(Call call, Args... args) {
    T value{};
    CaromResult result = call(args..., &value);
    if (result == CAROM_ERROR_NOT_FOUND) return std::nullopt;
    check(result);
    return value;
}

/// Makes a `read` call into a vector, which allocates only if it must grow.
template <class T, class Call, class... Args> std::vector<T> &read(std::vector<T> &items, Call call, Args... args) {
    size_t count = 0;
    CaromResult result = CAROM_INCOMPLETE;
    // Another thread may add items between the two calls.
    while (result == CAROM_INCOMPLETE) {
        check(call(args..., static_cast<T *>(nullptr), size_t{0}, &count));
        items.resize(count);
        if (count == 0) return items;
        result = call(args..., items.data(), items.size(), &count);
    }
    check(result);
    items.resize(count);
    return items;
}

/// Adapts a `read` call that takes the size of an item.
template <class T, class Call, class... Args> auto sized(Call call, Args... args) {
    return [=](T *items, size_t capacity, size_t *count) { return call(args..., items, sizeof(T), capacity, count); };
}

template <class T, class Call, class... Args> std::vector<T> all(Call call, Args... args) {
    std::vector<T> items;
    read(items, call, args...);
    return items;
}

template <class T, class Call, class... Args> std::vector<T> all_sized(Call call, Args... args) {
    return all<T>(sized<T>(call, args...));
}

} // namespace detail

/// A C definition that starts from its `_default` call.
template <class Def, CaromResult (*Fill)(Def *, size_t)> struct Defaulted : Def {
    Defaulted() : Def(detail::get_sized<Def>(Fill)) {}
    Defaulted(const Def &def) : Def(def) {}
};

/// The sole owner of a C handle. It can be moved, and then holds the null handle.
template <class Handle, CaromResult (*Destroy)(Handle)> class Owned {
  public:
    /// Takes over a handle that a C call has made.
    explicit Owned(Handle handle) noexcept : handle_(handle) {}
    Owned(Owned &&other) noexcept : handle_(other.release()) {}
    Owned &operator=(Owned &&other) noexcept {
        Owned earlier(std::exchange(handle_, other.release()));
        return *this;
    }
    ~Owned() {
        if (handle_.id != 0) Destroy(handle_);
    }

    Handle handle() const noexcept { return handle_; }
    operator Handle() const & noexcept { return handle_; }
    /// The handle would be stale at the end of the statement.
    operator Handle() const && = delete;
    /// Leaves the handle to the caller to destroy.
    Handle release() noexcept { return std::exchange(handle_, Handle{}); }

  private:
    Handle handle_;
};

using Bytes = std::vector<uint8_t>;
using BakeOptions = Defaulted<CaromBakeOptions, carom_bake_options_default>;
using Flight = Defaulted<CaromFlight, carom_flight_default>;
using InterpolatorDef = Defaulted<CaromInterpolatorDef, carom_interpolator_def_default>;
using PacketWriterDef = Defaulted<CaromPacketWriterDef, carom_packet_writer_def_default>;
using PredictorDef = Defaulted<CaromPredictorDef, carom_predictor_def_default>;
using PreviewOptions = Defaulted<CaromPreviewOptions, carom_preview_options_default>;
using QueryFilter = Defaulted<CaromQueryFilter, carom_query_filter_default>;
using SmootherDef = Defaulted<CaromSmootherDef, carom_smoother_def_default>;

struct Surface : CaromSurface {
    explicit Surface(CaromBodyType body_type = CAROM_DYNAMIC) : CaromSurface{} {
        check(carom_surface_default(this, sizeof(CaromSurface), body_type));
    }
    Surface(const CaromSurface &surface) : CaromSurface(surface) {}
};

class Buffer : public Owned<CaromBuffer, carom_buffer_destroy> {
  public:
    Buffer() : Owned(detail::get<CaromBuffer>(carom_buffer_create)) {}
    Bytes bytes() const { return detail::all<uint8_t>(carom_buffer_read_bytes, handle()); }

    /// The bytes of a call that ends with a buffer.
    template <class Call, class... Args> static Bytes from(Call call, Args... args) {
        Buffer buffer;
        check(call(args..., buffer.handle()));
        return buffer.bytes();
    }
};

/// One helper's turn in a step. Call it once, on any thread.
struct Job {
    CaromJob id;
    // A job that has outlived its workers is refused, which does no harm.
    void operator()() const noexcept { carom_job_run(id); }
};

class Workers : public Owned<CaromWorkers, carom_workers_destroy> {
  public:
    using Submit = std::function<void(Job)>;

    /// Carom's own. The count includes the thread that steps.
    explicit Workers(uint32_t threads) : Owned(detail::get<CaromWorkers>(carom_workers_create, threads)) {}
    /// The host's. `submit` queues a job for another thread, and must not throw. It is kept while any world needs it.
    Workers(uint32_t threads, Submit submit) : Owned(hosted(threads, std::move(submit))) {}

  private:
    static CaromWorkers hosted(uint32_t threads, Submit submit) {
        Defaulted<CaromJobSystem, carom_job_system_default> system;
        auto kept = std::make_unique<Submit>(std::move(submit));
        system.threads = threads;
        system.context = kept.get();
        if (*kept) system.submit = [](void *to, CaromJob id) noexcept { (*static_cast<Submit *>(to))(Job{id}); };
        system.release = [](void *context) noexcept { delete static_cast<Submit *>(context); };
        auto workers = detail::get<CaromWorkers>(carom_workers_create_hosted, &system);
        static_cast<void>(kept.release());
        return workers;
    }
};

} // namespace carom

#endif
