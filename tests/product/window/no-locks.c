// A file system without locks, as some network ones are. It is loaded with LD_PRELOAD.
#include <errno.h>

int flock(int file, int operation) {
    (void)file;
    (void)operation;
    errno = ENOLCK;
    return -1;
}
