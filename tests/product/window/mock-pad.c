// A USB pad for one process, with ten joystick buttons and a D-pad on two axes (0, 127, 255), as cheap NES pads have.
// Preloaded, it puts the folder PAD_DIR in place of /dev/input, and answers for the pipe in it as the kernel would
// for the pad PAD_ID (vendor:product:version). So the pad reaches the game through the real gilrs.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_BYTES = 512, BUTTONS = 10 };
static const char DEVICES[] = "/dev/input";
static int pad = -1;

static const char *redirect(const char *path, char *buffer) {
    if (!path || strncmp(path, DEVICES, strlen(DEVICES))) return path;
    snprintf(buffer, PATH_BYTES, "%s%s", getenv("PAD_DIR"), path + strlen(DEVICES));
    return buffer;
}

int open(const char *path, int flags, ...) {
    int (*real)(const char *, int, ...) = dlsym(RTLD_NEXT, "open");
    char buffer[PATH_BYTES];
    va_list rest;
    va_start(rest, flags);
    const char *target = redirect(path, buffer);
    int fd = real(target, flags, va_arg(rest, int));
    va_end(rest);
    if (target != path) pad = fd;
    return fd;
}

DIR *opendir(const char *path) {
    DIR *(*real)(const char *) = dlsym(RTLD_NEXT, "opendir");
    char buffer[PATH_BYTES];
    return real(redirect(path, buffer));
}

int inotify_add_watch(int fd, const char *path, unsigned mask) {
    int (*real)(int, const char *, unsigned) = dlsym(RTLD_NEXT, "inotify_add_watch");
    char buffer[PATH_BYTES];
    return real(fd, redirect(path, buffer), mask);
}

int ioctl(int fd, unsigned long request, ...) {
    int (*real)(int, unsigned long, ...) = dlsym(RTLD_NEXT, "ioctl");
    va_list rest;
    va_start(rest, request);
    unsigned char *reply = va_arg(rest, void *);
    va_end(rest);
    if (fd != pad || _IOC_TYPE(request) != 'E') return real(fd, request, reply);

    unsigned number = _IOC_NR(request);
    memset(reply, 0, _IOC_SIZE(request));
    if (number == _IOC_NR(EVIOCGID)) {
        struct input_id *id = (void *)reply;
        id->bustype = BUS_USB;
        sscanf(getenv("PAD_ID"), "%hx:%hx:%hx", &id->vendor, &id->product, &id->version);
    } else if (number == _IOC_NR(EVIOCGNAME(0))) {
        strcpy((char *)reply, "USB gamepad");
    } else if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        for (int key = BTN_TRIGGER; key < BTN_TRIGGER + BUTTONS; key++) reply[key / 8] |= 1 << key % 8;
    } else if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        reply[0] = 1 << ABS_X | 1 << ABS_Y;
    } else if (number >= _IOC_NR(EVIOCGABS(0)) && number <= _IOC_NR(EVIOCGABS(ABS_MAX))) {
        *(struct input_absinfo *)reply = (struct input_absinfo){.value = 127, .maximum = 255, .flat = 15};
    }
    return 0;
}
