/* Lets a program learn which files its results rest on, even those that another file names. */
#ifndef GW_BASE_WATCH_H
#define GW_BASE_WATCH_H

/* A program may define this; the library does not. Any thread may call it. */
void gw_file_watcher(const char *path) __attribute__((weak));

/* Call it before opening a file or asking whether it exists, since its absence counts too. */
static inline const char *gw_watched(const char *path) {
    if (gw_file_watcher)
        gw_file_watcher(path);
    return path;
}

#endif
