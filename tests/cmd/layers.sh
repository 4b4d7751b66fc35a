#!/usr/bin/env bash
# The shape of the code: what may import what, and what the library may do.
. tests/support/tap.sh

# The table of docs/code.md gives each folder's layer and its subject, if it has one.
declare -A layer subject
while read -r folder row family; do
    layer[$folder]=$row
    subject[$folder]=$family
done < <(sed -nE 's/^\| ([0-9]) \| .lib\/([a-z]+)\/. \| ?([a-z]*) \|.*/\2 \1 \3/p' docs/code.md)

may_import() {
    [[ $1 == "$2" ]] && return
    [[ ${layer[$1]-} && ${layer[$2]-} ]] && ((layer[$1] > layer[$2])) &&
        [[ ! ${subject[$1]-} || ! ${subject[$2]-} || ${subject[$1]} == "${subject[$2]}" ]]
}

test_the_rule_itself() {
    may_import route grid
    may_import figures route
    exits 1 "" may_import grid route
    exits 1 "" may_import plan route
    exits 1 "" may_import figures farm
    exits 1 "" may_import bridge grid
    exits 1 "" may_import base common
}

test_the_map_has_every_folder() {
    same "$(printf 'lib/%s\n' "${!layer[@]}" | sort)" "$(printf '%s\n' lib/*)"
}

# The two that are left out are lists, which a source file expands.
test_no_two_headers_claim_one_name() {
    printf '#include "%s"\n' lib/*/*.h cmd/*/*.h | grep -vE 'farm/rulebook|jvm/handlers' >"$SCRATCH/all.c"
    # shellcheck disable=SC2046
    cc -std=c17 -D_GNU_SOURCE -fsyntax-only -Werror -Wno-psabi -I. -Ilib -Icmd $(pkg-config --cflags pangocairo) "$SCRATCH/all.c"
}

test_imports_follow_the_layers() {
    local file header
    grep -rE '^#include "' lib | sed 's/:#include "/ /; s/".*//' >"$SCRATCH/imports"
    while read -r file header; do
        file=${file#lib/}
        may_import "${file%%/*}" "${header%%/*}" || fail "lib/$file may not import $header"
    done <"$SCRATCH/imports"
}

test_the_library_never_exits_or_prints() {
    nm -uA "$BUILD/libgroundwork.a" >"$SCRATCH/symbols"
    same "$(grep -E ' (_?exit|abort|(__)?printf(_chk)?|puts|perror|stdout|stderr|setlocale|s?rand)$' "$SCRATCH/symbols")" ""
}

# libm's last bits differ between versions and processors. Only pictures and the speech model may use them.
test_only_exact_functions_come_from_libm() {
    local inexact='(a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma)[fl]?'
    (cd "$BUILD/obj" && nm -uA lib/*/*.o cmd/*.o cmd/*/*.o) | grep -E " ($inexact|Sleef_[^ ]*)$" >"$SCRATCH/symbols"
    same "$(grep -vE '^lib/(draw/|figures/|voice/(grammar|pronounce)\.o)| Sleef_cinz_' "$SCRATCH/symbols")" ""
}

# The order of a call's arguments, or of an operator's sides, is the compiler's choice.
test_no_expression_draws_two_random_numbers() {
    same "$(grep -rzoP --include='*.[ch]' 'gw_random_\w+\(((?!&&|\|\||\)\s*\n|\) \{)[^;?])*gw_random_\w+\(' lib cmd | tr -d '\0')" ""
}

# Constant tables of pointers lie in .data.rel.ro. The variables of stb_image and the sanitizers are not ours.
test_the_library_has_no_global_state() {
    nm -A -f sysv "$BUILD/libgroundwork.a" >"$SCRATCH/symbols"
    same "$(grep -E '\|\.t?(bss|data|data\.rel|data\.rel\.local)$' "$SCRATCH/symbols" | grep -vE ':(stbi__|__|\.|\$)')" ""
}

finish_tests
