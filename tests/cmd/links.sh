#!/usr/bin/env bash
# The manual holds together: its links lead somewhere, and its index and list of formats leave nothing out.
. tests/support/tap.sh
shopt -s globstar

prose() {
    sed -E '/^`{3}/,/^.{3}$/d; /^    /d' "$1"
}

# As GitHub makes them from the headings.
anchors() {
    prose "$1" | sed -nE 's/^#+ +//p' | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

broken_links() {
    local page link file
    for page; do
        while read -r link; do
            file=${link%%#*}
            file=${page%/*}/${file:-${page##*/}}
            [[ -e $file && ($link != *'#'* || $'\n'$(anchors "$file")$'\n' == *$'\n'"${link#*#}"$'\n'*) ]] ||
                echo "$page: $link"
        done < <(prose "$page" | grep -oE '(\]\(|src=")[^)"]+' | sed -E 's/^(\]\(|src=")//; /^https?:/d' || true)
    done
}

test_a_broken_link_is_found() {
    printf '%s\n' '## One, two' '[a](#one-two) [b](page.md#one) [c](absent.md) [d](page.md)' >"$SCRATCH/page.md"
    same "$(broken_links "$SCRATCH/page.md" | cut -d ' ' -f 2 | xargs)" "page.md#one absent.md"
}

test_links_and_anchors_resolve() {
    same "$(broken_links ./*.md {docs,samples}/**/*.md)" ""
}

test_pages_that_the_code_names_exist() {
    local page
    grep -rhoIE 'docs/[a-z/-]+\.md' Makefile mk cmd lib scripts tests | sort -u | while read -r page; do
        [[ -e $page ]] || fail "there is no $page"
    done
}

test_the_index_has_every_page_and_tool() {
    local name
    for name in docs/**/*.md; do
        [[ $name == docs/README.md ]] || grep -qF "(${name#docs/})" docs/README.md || fail "the index lacks $name"
    done
    for name in $(basename -s .c cmd/*.c); do
        grep -q "^| .$name. |" docs/README.md || fail "the index lacks $name"
    done
}

test_every_format_of_ours_is_listed() {
    local kind
    grep -oE '"groundwork [a-z]+' lib/base/kind.c | while read -r _ kind; do
        cut -d '|' -f 3 docs/formats.md | grep -w "$kind" || fail "docs/formats.md lacks $kind"
    done
}

finish_tests
