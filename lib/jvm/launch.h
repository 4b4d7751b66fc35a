/* Running a Java program from its main method, as runclass does. */
#ifndef GW_JVM_LAUNCH_H
#define GW_JVM_LAUNCH_H

#include "jvm/jvm.h"

typedef struct {
    gw_writer class_name, class_path;
} gw_program;

/* Finds what a user means by a class's name, a .class file or a jar. The class path may be NULL. */
bool gw_program_locate(gw_program *program, const char *name, const char *class_path, gw_error *error);
void gw_program_free(gw_program *program);

typedef struct {
    gw_jvm_settings settings;
    const char *program; /* a class's name, a .class file, or a jar with a Main-Class */
    char *const *arguments;
    int argument_count;
    int64_t frames; /* the most frames of timer events after main */
} gw_launch;

/* True if the program came to an end of its own: `status` is then that of System.exit, or a gw_status after
   an uncaught exception, which has been printed. */
bool gw_launch_run(const gw_launch *launch, int *status, gw_error *error);

#endif
