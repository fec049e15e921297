#!/usr/bin/env bash
# Lays some of Watershed's built pieces on a table, all at one scale, for the README.
# Usage: compose.sh OUTPUT-FOLDER PICTURE.png
set -euo pipefail

pieces=$1/svg picture=$2
readonly dpi=50 width=1218 height=677 most_bytes=400000

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# place SIDE X Y WIDTH HEIGHT: the last four are in pixels.
place() {
	local file=${1//\//-}.png
	rsvg-convert --width "$4" --height "$5" --output "$work/$file" "$pieces/$1.svg"
	echo "<image href='$file' x='$2' y='$3' width='$4' height='$5'/>"
}

card() { place "$1" "$2" "$3" $((dpi * 5 / 2)) $((dpi * 7 / 2)); }

{
	echo "<svg xmlns='http://www.w3.org/2000/svg' width='$width' height='$height'>"
	echo "<rect width='100%' height='100%' fill='#2b3035'/>"
	place basin-mat/basin-mat-face 32 32 $((dpi * 17)) $((dpi * 11))
	card phase-cards/W01-face 914 32
	card action-cards/W01-face 1061 32
	card phase-cards/W02-face 914 251
	card action-cards/W02-face 1061 251
	card seed-cards/Start-face 914 470
	card phase-cards/W01-back 1061 470
	x=32 token=$((dpi * 160 / 254))
	for name in {Health,Flow,Cloud,Pollution,Energy,Groundwater,Reservoir,Pressure,Cycle}-marker-face \
		Drop-{face,face,face,back,back,back} Energy-{face,face,face}; do
		place "tokens/$name" $x $((645 - token)) $token $token
		x=$((x + 48))
	done
	echo "</svg>"
} >"$work/table.svg"

rsvg-convert --output "$work/table.png" "$work/table.svg"
if (($(wc -c <"$work/table.png") > most_bytes)); then
	echo "the picture is over $most_bytes bytes: show fewer pieces, or smaller" >&2
	exit 1
fi
cp "$work/table.png" "$picture"
