#!/usr/bin/env bash
# Usage: scripts/vendor.sh [--check] [TASK...]
#
# Copies the reader from shared-io to the end of each task's src/main.rs, without its tests and
# comments. A task is longsumk, kite or icecream (goodlong); the default is all three.
# If any file cannot be made, none is changed.
#
#   --check   write nothing; name each stale copy and exit 1 if there is one
#
# Exit 2: bad arguments, damaged markers, or a submission that is not ASCII or over 16,384 bytes.

# shellcheck source=scripts/common.sh
. "$(dirname -- "$0")/common.sh"
export LC_ALL=C

LIMIT=16384
OPENING='// ---- BEGIN shared-io'
CLOSING='// ---- END shared-io'

# Prints shared-io/src/$1.rs with its modules inlined. They are not indented, which saves bytes.
module() {
	local file=$ROOT/shared-io/src/$1.rs text line name
	[ -s "$file" ] || die "$file is missing or empty"
	text=$(tr -d '\r' <"$file" | awk '
		/^#\[cfg\(test\)\]$/ { getline; if (!/^mod [a-z_]+;$/) exit 1; next }
		/^[ \t]*\/\// { next }
		NF || filled { print; filled = NF }') || die "$file: keep tests in a file of their own"
	while IFS= read -r line; do
		case $line in
		'mod '*';')
			name=${line#mod }
			printf 'mod %s {\n' "${name%;}"
			module "${name%;}"
			echo '}'
			;;
		*) printf '%s\n' "$line" ;;
		esac
	done <<<"$text"
}

block() {
	echo "$OPENING, copied by scripts/vendor.sh"
	echo '#[rustfmt::skip]'
	echo '#[allow(unknown_lints, unused, unsafe_op_in_unsafe_fn)]'
	echo 'mod shared_io {'
	module lib
	echo '}'
	echo "$CLOSING"
}

# Prints the submission $1 with $BLOCK in place of its own block.
vendored() {
	tr -d '\r' <"$ROOT/$1" | BLOCK=$BLOCK awk -v opening="$OPENING" -v closing="$CLOSING" '
		index($0, opening) == 1 { markers = markers "("; print ENVIRON["BLOCK"] }
		markers != "(" { print }
		index($0, closing) == 1 { markers = markers ")" }
		END { exit markers != "()" }' || die "$1 needs one '$OPENING' line, then one '$CLOSING' line"
}

check=false
crates=
for argument in "$@"; do
	case $argument in
	-h | --help) usage && exit ;;
	--check) check=true ;;
	-*) die "unknown option '$argument'; try --help" ;;
	*) crates="$crates $(crate_of "$argument")" ;;
	esac
done

# Bash drops `set -e` inside $(...), which is why the functions above call `die` themselves.
BLOCK=$(block)
stale=()
texts=()
for crate in ${crates:-$TASKS}; do
	file=$crate/src/main.rs
	[ -r "$ROOT/$file" ] || die "cannot read $file"
	text=$(vendored "$file")
	[ "${#text}" -lt $LIMIT ] || die "$file would be $((${#text} + 1)) bytes; the limit is $LIMIT"
	[ -z "$(printf %s "$text" | tr -d '\t\n -~')" ] || die "$file would not be plain ASCII"
	if [ "$text" != "$(tr -d '\r' <"$ROOT/$file")" ]; then
		stale+=("$file")
		texts+=("$text")
	fi
done
[ ${#stale[@]} -gt 0 ] || exit 0

if $check; then
	for file in "${stale[@]}"; do
		say "$file holds a stale copy of shared-io; run scripts/vendor.sh"
	done
	exit 1
fi

# Every new file is written whole, beside the old one, before the first is renamed.
trap 'for file in "${stale[@]}"; do rm -f "$ROOT/$file.$$"; done' EXIT
for i in "${!stale[@]}"; do
	printf '%s\n' "${texts[i]}" >"$ROOT/${stale[i]}.$$" || die "cannot write beside ${stale[i]}"
done
for file in "${stale[@]}"; do
	[ ! -e "$ROOT/$file.$$" ] || mv -f "$ROOT/$file.$$" "$ROOT/$file" || die "cannot replace $file"
	say "updated $file"
done
