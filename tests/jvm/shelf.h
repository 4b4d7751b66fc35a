/* Classes for the verifier to look at, without a machine. */
#ifndef GW_TESTS_SHELF_H
#define GW_TESTS_SHELF_H

#include "base/names.h"
#include "jvm/verify.h"

/* Zero is empty. */
typedef struct {
    GW_LIST(gw_classfile *) files;
    gw_names numbers;
} class_shelf;

void shelf_free(class_shelf *shelf);
const gw_classfile *shelf_add(class_shelf *shelf, const void *bytes, size_t size, gw_error *error);

/* It finds what is on the shelf, and adds what is not from the core library. */
gw_class_finder shelf_finder(class_shelf *shelf);

/* Verifies a class, and the classes that its call sites become. */
bool shelf_verify(class_shelf *shelf, const gw_classfile *file, gw_error *error);

#endif
