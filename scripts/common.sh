# shellcheck shell=bash
# Sourced by every script in this folder. All of it must suit bash 3.2 and BSD tools.

set -euo pipefail

# shellcheck disable=SC2034 # The scripts use it.
TASKS='longsumk kite icecream'
ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)

# Prints the calling script's opening comment.
usage() {
	awk 'NR == 1 { next } !/^#/ { exit } { sub(/^# ?/, ""); print }' <"$0"
}

say() {
	printf '%s: %s\n' "${0##*/}" "$*" >&2
}

# Exit 2 means that the script could not do its job; 1 is kept for a check that failed.
die() {
	say "$@"
	exit 2
}

# Prints the crate that solves the task called $1.
crate_of() {
	case $1 in
	longsumk | kite | icecream) echo "$1" ;;
	goodlong) echo icecream ;;
	*) die "unknown task '$1': choose longsumk, kite or icecream (goodlong)" ;;
	esac
}

# Makes the folder $SCRATCH, which is removed however the script ends.
make_scratch() {
	SCRATCH=$(mktemp -d "${TMPDIR:-/tmp}/pdp.XXXXXX") || die "cannot make a temporary folder"
	trap 'rm -rf "$SCRATCH"' EXIT
	trap 'exit 130' INT
	trap 'exit 143' TERM HUP
}

# Builds the grader and becomes it. The target folder is this checkout's own, as one that is shared
# could hold another checkout's grader. `cargo run` would change the graded program's library path.
exec_grader() {
	local argument grader
	for argument in "$@"; do
		case $argument in -h | --help) usage && exit ;; esac
	done
	command -v cargo >/dev/null || die "cargo is not installed; it comes with Rust"
	grader=$(cargo build --quiet --offline --release --package grader \
		--manifest-path "$ROOT/Cargo.toml" --target-dir "$ROOT/target" \
		--message-format json-render-diagnostics |
		LC_ALL=C sed -n 's/.*"executable":"\(.*\)","fresh".*/\1/p' | LC_ALL=C sed 's/\\\(.\)/\1/g') ||
		die "cannot build the grader"
	PDP_ROOT=$ROOT exec "$grader" "$@"
}
