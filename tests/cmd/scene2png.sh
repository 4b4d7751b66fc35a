#!/usr/bin/env bash
# scene2png as a process: frames, files, video, views and models.
. tests/support/tap.sh

yard=samples/scenes/yard.scene

small() {
    scene2png -W 33 -H 19 "$@"
}

scene() {
    printf '%s\n' 'groundwork scene 1' "$@" end
}

# The Y, Cb and Cr of a picture of one pixel.
pixel() {
    scene2png -W 1 -H 1 -F y4m -f 0 "$@" | tail -c 3 | od -An -tu1 | xargs
}

test_a_png_is_1280_by_720() {
    scene | scene2png -q draft -o "$SCRATCH/empty.png"
    same "$(od -An -tx1 -j16 -N8 "$SCRATCH/empty.png" | xargs)" "00 00 05 00 00 00 02 d0"
}

# BT.601's published values for the primaries at limited range.
test_video_has_the_standard_colours() {
    local colour wanted
    while IFS=: read -r colour wanted; do
        same "$(scene "material m colour 0 0 0 glow $colour" 'sky - intensity 0' 'camera -' \
            'instance - box material m at 1 0 0 size 1 9 9' | pixel)" "$wanted"
    done <<<$'1 0 0:81 90 240\n0 1 0:145 54 34\n0 0 1:41 240 110\n1 1 1:235 128 128\n0 0 0:16 128 128'
}

test_video_runs_to_the_last_key_and_slices_make_the_whole() {
    local header='YUV4MPEG2 W33 H19 F4:1 Ip A1:1 C420jpeg XCOLORRANGE=LIMITED'
    small -r 4 -j 1 -e rain -o "$SCRATCH/whole.y4m" $yard
    same "$(head -1 "$SCRATCH/whole.y4m")" "$header"
    same "$(wc -c <"$SCRATCH/whole.y4m")" $((${#header} + 1 + 5 * (6 + 33 * 19 + 2 * 17 * 10)))
    for k in 1 2 3 4 5 6; do small -r 4 -j 3 -e rain -f all -J $k/6 $yard; done | cmp - "$SCRATCH/whole.y4m"
}

test_numbered_frames_are_the_single_ones() {
    mkdir "$SCRATCH/out"
    small -r 4 -f 3- -o "$SCRATCH/out/%s%03d.png" $yard
    same "$(cd "$SCRATCH/out" && find . -type f | sort | xargs)" "./%s003.png ./%s004.png"
    small -r 8 -f 0.75s $yard | cmp - "$SCRATCH/out/%s003.png"
    small -f last $yard | cmp - "$SCRATCH/out/%s004.png"
    exits 1 "" cmp -s "$SCRATCH"/out/*
}

test_a_failure_keeps_the_old_picture() {
    echo old | tee "$SCRATCH/a.png" >"$SCRATCH/1.png"
    head -n -1 $yard | exits 2 "cannot open" small -o "$SCRATCH/a.png"
    scene 'camera c' 'track c size step' '0 1 1 1' '1 0 0 0' | exits 2 "faces nowhere" small -r 1 -o "$SCRATCH/%d.png"
    same "$(cat "$SCRATCH/a.png" "$SCRATCH/1.png" | xargs) $(find "$SCRATCH" -type f | wc -l)" "old old 3"
}

test_options_do_what_lines_of_the_scene_do() {
    scene 'instance b box' 'camera one at -3 0 0' 'camera two at 2 2 2 look 0 0 0' 'fog distance 2' >"$SCRATCH/scene"
    small -c two "$SCRATCH/scene" | cmp - <(grep -v 'one\|fog' "$SCRATCH/scene" | small -e 'fog distance 2')
    small -x fog -v auto "$SCRATCH/scene" | cmp - <(scene 'instance b box' | small)
    exits 2 "the scene has one, two" small -c three "$SCRATCH/scene"
}

test_limits_are_refused() {
    exits 2 "from 1 to 16384" scene2png -W 16385 $yard
    exits 2 "whole number" scene2png -H 7.5 $yard
    exits 2 "numbered below" small -f 0-99999999 $yard
    exits 2 "backwards" small -f 5-2 $yard
    exits 2 "-f takes" small -f 1.5 $yard
    exits 2 "-r takes" small -r 0 $yard
    exits 2 "holds one frame" small -f all -o "$SCRATCH/a.png" $yard
    exits 2 "PNG or Y4M" small -o "$SCRATCH/a.mp4" $yard
    exits 2 "give a range" small -J 1/2 $yard
    exits 2 "not one of fog" small -e snow $yard
    exits 2 "runs from" small -e 'rain drops 11' $yard
    exits 2 "-x takes" small -x snow $yard
    exits 2 "-v takes" small -v 0,91 $yard
    exits 2 "which rigidsim reads" small samples/worlds/hill.world
}

test_a_model_is_read_directly_or_beside_its_scene() {
    scene "mesh m obj $PWD/samples/scenes/cottage.obj" 'instance - m' | small | cmp - <(small samples/scenes/cottage.obj)
    exits 0 "cottage.mtl: cannot open it" small -o "$SCRATCH/grey.png" <samples/scenes/cottage.obj
}

test_a_models_materials_and_textures() {
    printf 'P3 1 1 255 255 0 0\n' >"$SCRATCH/red paint.ppm"
    printf '%s\r\n' 'mtllib my looks.mtl' 'v -9 -9 0' 'v 9 -9 0' 'v 0 9 0' 'usemtl a b' 'f 1 2 3' >"$SCRATCH/m.obj"
    scene 'mesh m obj m.obj up z' 'instance - m' 'camera - at 0 0 1 look 0 0 0' 'sky -' >"$SCRATCH/scene"
    looks() {
        printf '%s\n' "$@" >"$SCRATCH/my looks.mtl"
        pixel "$SCRATCH/scene"
    }
    local red
    red=$(looks 'newmtl a b' 'Kd 1 0 0')
    ((${red##* } > 200))
    same "$(looks 'newmtl a b' 'Kd 0.3 0.2 0.1' 'map_Kd -s 2 2 -clamp off C:\art\red paint.ppm')" "$red"
    same "$(looks 'newmtl a b' 'Kd 1 0 0' 'Tr 1')" "$red"
    same "$(looks '# Blender 4.2' 'newmtl a b' 'Kd 0.214041')" "$(looks 'newmtl a b' 'Kd 0.5 0.5 0.5')"
    exits 0 "the texture is left out" looks 'newmtl a b' 'map_Kd lost.png'
    exits 2 "looks.mtl:2: 'red' is not a number" looks 'newmtl a b' 'Kd red'
}

test_it_links_no_drawing_library() {
    same "$(ldd "$(command -v scene2png)" | grep -E 'cairo|pango')" ""
}

finish_tests
