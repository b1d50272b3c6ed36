// Preloaded, this stands between a process and Vulkan. Once the file LOSE_GPU_AT exists, every call that waits for
// the device or gives it work answers that the device is lost, as after a driver's reset.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VK_ERROR_DEVICE_LOST = -4 };
typedef void *Lookup(void *owner, const char *name);
// None of these calls has more than six arguments, and each goes in a register whatever its type.
typedef int Call(long, long, long, long, long, long);

#define EACH_CALL(X) X(vkQueueSubmit) X(vkQueuePresentKHR) X(vkAcquireNextImageKHR) X(vkWaitForFences) \
    X(vkWaitSemaphores) X(vkGetSemaphoreCounterValue) X(vkDeviceWaitIdle)

#define DEFINE(call) \
    static Call *real_##call; \
    static int our_##call(long a, long b, long c, long d, long e, long f) { \
        return access(getenv("LOSE_GPU_AT"), F_OK) ? real_##call(a, b, c, d, e, f) : VK_ERROR_DEVICE_LOST; \
    }
EACH_CALL(DEFINE)

static Lookup *real_instance_lookup, *real_device_lookup;

static void *device_lookup(void *device, const char *name) {
    void *found = real_device_lookup(device, name);
#define REPLACE(call) if (found && !strcmp(name, #call)) { real_##call = found; return our_##call; }
    EACH_CALL(REPLACE)
    return found;
}

void *vkGetInstanceProcAddr(void *instance, const char *name) {
    void *found = real_instance_lookup(instance, name);
    if (!found || strcmp(name, "vkGetDeviceProcAddr")) return found;
    real_device_lookup = found;
    return device_lookup;
}

// Asked for the Vulkan loader, it gives this library instead.
void *dlopen(const char *path, int flags) {
    void *(*real)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
    void *library = real(path, flags);
    if (!library || !path || strcmp(path, "libvulkan.so.1") || real_instance_lookup) return library;
    real_instance_lookup = dlsym(library, "vkGetInstanceProcAddr");
    return real(getenv("LD_PRELOAD"), flags);
}
