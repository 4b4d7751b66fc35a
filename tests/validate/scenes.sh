#!/usr/bin/env bash
# What scene2glb writes, judged by the Khronos validator: no errors and no warnings.
# GLTF_VALIDATOR is the folder of the npm package gltf-validator.
set -euo pipefail

if [[ ! ${GLTF_VALIDATOR-} ]]; then
    echo "skipped: set GLTF_VALIDATOR to the folder of the npm package gltf-validator"
    exit
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
plans=samples/plans

# export_lines NAME: the lines of a scene, without its first and last.
export_lines() {
    { echo 'groundwork scene 1' && cat && echo end; } | scene2glb -o "$scratch/$1.glb"
}

for scene in samples/scenes/*.{scene,obj}; do
    scene2glb -o "$scratch/${scene##*/}.glb" "$scene"
done
printf '%s\n' 'v 0 0 0 1 0 0' 'v 1 0 0 0 1 0' 'v 0 1 0 0 0 1' 's 1' 'f 1 2 3' 'f 3 2 1' | scene2glb -o "$scratch/painted.glb"
plantsim -c tomato -p 05-01 -d 60 -t scene samples/weather/sample.tsv | scene2glb -o "$scratch/tomato.glb"

plan2grid -r 0.25 -m $plans/office.marks $plans/office.png | grid2graph -o "$scratch/office"
for floor in 1 2 3; do plan2grid -m $plans/school-$floor.marks $plans/school-$floor.png; done | grid2graph -o "$scratch/school"
while read -r graph links from to; do
    astar -g "$scratch/$graph" -u "$links" "$from" "$to" | wayguide -g "$scratch/$graph" -t scene |
        scene2glb -o "$scratch/$graph-$links-$to.glb"
done <<'END'
office usual Director Laboratory
office usual Director Director
school stairs Library exit
school lifts Gym Library
END

for factor in 1 5; do
    { bridgecross -n 2 -x $factor -t scene samples/bridges/truss.bridge || (($? == 1)); } |
        scene2glb -o "$scratch/crossing-$factor.glb"
done

export_lines empty </dev/null
export_lines photograph <<END
material plan texture $plans/office.png
instance - cylinder material plan
END
export_lines odd <<'END'
material "a ""quoted"" \ 이름" opacity 0 metal 1
mesh sliver smooth
v 0 0 0 0 0
v 1 0 0 1 0
v 2 0 0 0 1
v 9e8 -1e-30 0.1 5 -5
f 1 2 3
f 1 2 4
f 1 1 2
instance gone sliver material "a ""quoted"" \ 이름" size 0 0 0
instance mirrored cone parent gone size -1 1 1 rotation 0.7 0 0 0.7
camera up look 0 0 5 fov 179
lamp dark parent up intensity 0
track gone size step
0.1 1 1 1
track up look
0 0 0 0
1e-6 0 0 -1
END
awk 'BEGIN { for (i = 0; i < 500; i++) {
    print "instance b" i, i % 2 ? "box" : "sphere"; print "track b" i " at turn"
    for (t = 0; t < 30 + i % 3; t++) print t / 60, i, t, sin(i * t), 1, i, 3, 7 * t } }' | export_lines crowd

node tests/validate/scenes.js "$GLTF_VALIDATOR" "$scratch"/*.glb
