# shellcheck shell=bash
# Sourced by every script in this folder. All of it must suit bash 3.2 and BSD tools.

set -euo pipefail

ROOT=$(CDPATH='' cd -P -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # The scripts use them.
OPENING='// ---- BEGIN shared-io' CLOSING='// ---- END shared-io'

# A message that is lost stops no work.
say() {
	printf '%s: %s\n' "${0##*/}" "$*" >&2 || true
}

# Exit 2 means that the script could not do its job; 1 is kept for a check that failed.
die() {
	say "$@"
	exit 2
}

# Prints a line. Output that is lost is a failure.
emit() {
	printf '%s\n' "$*" 2>/dev/null || die "cannot write to standard output"
}

# Prints the calling script's opening comment, and ends the script.
show_help() {
	emit "$(awk 'NR == 1 { next } !/^#/ { exit } { sub(/^# ?/, ""); print }' <"$0")"
	exit 0
}

# Prints the folder of each task crate, from the root: those at the top and the other members of
# the workspace, if they have a src/main.rs.
task_crates() (
	cd "$ROOT"
	members=$(awk '/^members *=/, /\]/ { sub(/#.*/, ""); print }' Cargo.toml 2>/dev/null |
		tr "'" '"' | awk -F '"' '{ for (i = 2; i < NF; i += 2) print $i }') || true
	# A member may hold a space, or be a pattern.
	IFS=$'\n'
	for folder in * $members; do
		folder=${folder#./} && folder=${folder%/}
		if [ -f "$folder/src/main.rs" ] && [ "$folder" != scripts/grader ]; then echo "$folder"; fi
	done | sort -u
)

# Copies a source with LF for CRLF. A CR alone is kept, as it may be all that parts two words.
with_lf() {
	LC_ALL=C awk '{ sub(/\r+$/, ""); print }'
}

# Copies a source without its vendored block.
own_part() {
	with_lf | sed "\\|^$OPENING|,\\|^$CLOSING|d"
}

# Prints the task $1 without what Tab adds to a folder: ./kite/ is kite.
untabbed() {
	local name=${1#./}
	printf '%s\n' "${name%/}"
}

# The three ways in which a name, $1, can fit the crate in the folder $2.
is_its_path() {
	[ "$2" = "$1" ]
}
ends_its_path() {
	[[ $2 == */"$1" ]]
}
is_passed_to_run() {
	local names
	names=$(own_part <"$ROOT/$2/src/main.rs" | tr -d '\r\n\t ' | sed -n 's/.*run(&\[\([^]]*\)\].*/\1/p')
	[[ $names == *"\"$1\""* ]]
}

# Prints the folder of each crate that the name $1 fits, in the first way that it fits any.
crates_called() {
	local fits folder folders found
	folders=$(task_crates)
	for fits in is_its_path ends_its_path is_passed_to_run; do
		found=$(printf '%s\n' "$folders" | while IFS= read -r folder; do
			if $fits "$1" "$folder"; then printf '%s\n' "$folder"; fi
		done)
		if [ -n "$found" ]; then break; fi
	done
	printf %s "$found"
}

# Prints the folder of the one task that is called $1.
crate_of() {
	local name folders folder remedy commands
	name=$(untabbed "$1")
	folders=$(crates_called "$name")
	if [ -z "$folders" ]; then
		folders=$(task_crates)
		die "unknown task '$1': choose from ${folders//$'\n'/, }"
	elif [[ $folders == *$'\n'* ]]; then
		remedy="give the whole path"
		if ! ends_its_path "$name" "$folders"; then
			remedy="leave \"$name\" in only one list of run(), or $remedy"
		fi
		commands=$(printf '%s\n' "$folders" | while IFS= read -r folder; do
			printf '\n  scripts/%s %q' "${0##*/}" "$folder"
		done)
		die "'$name' fits several crates: ${folders//$'\n'/, }; $remedy:$commands"
	fi
	printf '%s\n' "$folders"
}

# Makes the folder $SCRATCH, which is removed however the script ends.
make_scratch() {
	SCRATCH=$(mktemp -d "${TMPDIR:-/tmp}/pdp.XXXXXX") || die "cannot make a temporary folder"
	trap 'rm -rf "$SCRATCH"' EXIT
	trap 'exit 130' INT
	trap 'exit 131' QUIT
	trap 'exit 143' TERM HUP
}

# Builds the grader, and prints Cargo's messages in JSON. The target folder is this checkout's own, as
# one that is shared could hold another checkout's grader.
build_grader() {
	local line
	# RUSTC is for the attempts. Cargo would take it too, and its arguments for part of a path.
	RUSTC=$(command -v rustc || echo "${RUSTC:-rustc}") CARGO_TERM_VERBOSE=false \
		cargo build --offline --release --package grader --color never \
		--manifest-path "$ROOT/Cargo.toml" --target-dir "$ROOT/target" \
		--message-format json-render-diagnostics 2>&1 |
		while IFS= read -r line; do
			case $line in
			'{'*) printf '%s\n' "$line" ;;
			'   Compiling '*) say "building the grader, once; this can take a minute" ;;
			'    Finished '* | '    Blocking '* | '     Locking '*) ;;
			*) printf '%s\n' "$line" >&2 || true ;;
			esac
		done
}

# Builds the grader and becomes it. `cargo run` would change the graded program's library path.
exec_grader() {
	local argument grader
	for argument in "$@"; do
		case $argument in -h | --help) show_help ;; esac
	done
	# The grader cannot tell: Rust opens /dev/null in place of a closed stream.
	{ true 3>&1; } 2>/dev/null || die "cannot write to standard output"
	command -v cargo >/dev/null || die "cargo is not installed; it comes with Rust"
	grader=$(build_grader |
		LC_ALL=C sed -n 's/.*"executable":"\(.*\)","fresh".*/\1/p' | LC_ALL=C sed 's/\\\(.\)/\1/g') ||
		die "cannot build the grader"
	PDP_ROOT=$ROOT exec "$grader" "$@"
}
