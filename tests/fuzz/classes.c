/* Class files, their verification and their call sites. */
#include "fuzz/harness/target.h"

#include "jvm/shelf.h"

static bool verify_class(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(shelf_free) class_shelf shelf = {0};
    if (!gw_reader_peek(&trial->reader, SIZE_MAX, error))
        return false;
    const gw_classfile *const file =
        shelf_add(&shelf, gw_reader_bytes(&trial->reader), gw_reader_buffered(&trial->reader), error);
    return file && shelf_verify(&shelf, file, error);
}

const char fuzz_name[] = "Script.class";
fuzz_parser *const fuzz_parsers[] = {verify_class, NULL};
