# Turns a Markdown page into a bash script of its examples, for prelude.sh. `tools` lists the tools' names.
BEGIN {
    gsub(/ /, "|", tools)
    names_a_tool = "(^|[ (|;&/'\"])(" tools ")( |$)"
    starts_a_command = "^(\\$|[A-Za-z_]+=[^ ]*|(\\.|samples|scripts)/[^ ]*|cat|cc|cd|cmp|cp|diff|export|for|git|javac|make|man|mkdir|parallel|sbatch|sudo|tar)( |$)"
}

function quoted(text) {
    gsub(/'/, "'\"'\"'", text)
    return "'" text "'"
}

function put_lines(first, last,    i) {
    for (i = first; i <= last; i++)
        print block[i]
}

function put_text(command, first, last) {
    print command " <<'END_OF_BLOCK'"
    put_lines(first, last)
    print "END_OF_BLOCK"
}

# The last line of the command that starts at `first`, with any here-document.
function command_end(first,    last, word) {
    for (last = first; last < count && block[last] ~ /([|\\]|&&) *(#.*)?$/; last++)
        ;
    if (match(block[last], /<<'?[A-Z]+/)) {
        word = substr(block[last], RSTART, RLENGTH)
        gsub(/[<']/, "", word)
        while (last < count && block[last] != word)
            last++
    }
    return last
}

function put_commands(    first, last, end, is_shown, is_no) {
    for (first = 1; first <= count; first = end + 1) {
        is_shown = sub(/^\$ /, "", block[first])
        end = last = command_end(first)
        is_no = block[last] ~ /#.*exits with 1/
        print "line=" (start + first - 1)
        if (is_shown || is_no)
            print "{"
        put_lines(first, last)
        if (is_shown) {
            while (end < count && block[end + 1] !~ /^\$ /)
                end++
            print "} >\"$SHOWN\" 2>&1 || (($? == 1)) || { cat \"$SHOWN\" >&2; false; }"
            put_text("shows", last + 1, end)
        } else if (is_no)
            print "} && status=0 || status=$?; ((status == 1))"
    }
}

function end_block(    i, is_shell, name) {
    while (count && block[count] == "")
        count--
    is_shell = language ~ /^(sh|bash|console)$/ || (language == "" && block[1] ~ starts_a_command)
    for (i = 1; i <= count && language == "" && block[1] !~ /^groundwork /; i++)
        is_shell = is_shell || block[i] ~ names_a_tool
    if (count && match(before, /`[A-Za-z0-9_-]+\.[A-Za-z]+`:$/)) {
        name = substr(before, RSTART + 1, RLENGTH - 3)
        put_text("cat >" name, 1, count)
    } else if (count && is_shell && before !~ /^<!-- run by `make [a-z-]+` -->$/)
        put_commands()
    count = 0
    language = ""
}

function add(text) {
    if (!count)
        start = NR
    block[++count] = text
}

/^```/ {
    end_block()
    is_fenced = !is_fenced
    language = is_fenced ? substr($0, 4) : ""
    next
}
is_fenced { add($0); next }
/^    / && (count || !is_in_paragraph) { add(substr($0, 5)); next }
/^$/ { if (count) add(""); is_in_paragraph = 0; next }
{
    end_block()
    before = $0
    is_in_paragraph = $0 !~ /^<!--/
    spans = split($0, span, "`")
    for (k = 2; k < spans; k += 2)
        if (span[k] ~ "^(make|" tools ") ")
            print "line=" NR "; mentions " quoted(span[k])
}
END { end_block() }
