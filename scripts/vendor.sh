#!/usr/bin/env bash
# Usage: scripts/vendor.sh [--check] [TASK...]
#
# Copies the reader from shared-io, without its tests, to the end of a task's src/main.rs. A task
# is any crate of the workspace that uses shared_io; the default is all of them. Each new file is
# built first, and if any cannot be made, none is changed.
#
#   --check   write nothing; name each stale copy and exit 1 if there is one
#
# Exit 2: bad arguments, damaged markers, or a submission that would not build, not be ASCII or be
# over 64 KB.

self=$0
while link=$(readlink -- "$self"); do
	case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/common.sh
. "$(dirname -- "$self")/common.sh" || exit 2
export LC_ALL=C

# Prints shared-io/src/lib.rs as a module, with the modules that it declares inlined and indented.
library() (
	cd "$ROOT" && awk '
	function refuse(why) {
		print "vendor.sh: " why | "cat >&2"
		exit 2
	}
	function exists(file,    line, found) {
		found = (getline line <file) > 0
		close(file)
		return found
	}
	function inline(file, folder, indent,    line, code, name, child) {
		if (!exists(file)) refuse(file " is missing or empty")
		while ((getline line <file) > 0) {
			sub(/\r$/, "", line)
			if (line == "#[cfg(test)]") {
				getline line <file
				if (line !~ /^mod [a-z_]+;/) refuse(file ": keep tests in a file of their own")
				continue
			}
			code = line
			gsub(/\\.|\047"\047/, "", code)
			gsub(/"[^"]*"/, "", code)
			sub(/[ \t]*\/\/.*/, "", code)
			if (code ~ /"/ && code !~ /\\$/ && !continued) refuse(file ": indenting would change this string: " line)
			continued = code ~ /\\$/
			if (code ~ /#\[path/ || code ~ /^[ \t].*mod [A-Za-z0-9_]+;$/) refuse(file ": cannot inline " line)
			if (code !~ /(^| )mod [A-Za-z0-9_]+;$/) {
				print (line == "" ? "" : indent line)
				continue
			}
			sub(/;$/, "", code)
			name = code
			sub(/.* /, "", name)
			child = exists(folder name "/mod.rs") ? folder name "/mod.rs" : folder name ".rs"
			print indent code " {"
			inline(child, folder name "/", indent "    ")
			print indent "}"
		}
		close(file)
	}
	BEGIN { inline("shared-io/src/lib.rs", "shared-io/src/", "    ") }'
)

# Prints the submission $1 with $BLOCK in place of its own block, or at its end if it has none.
vendored() {
	tr -d '\r' <"$ROOT/$1" | BLOCK=$BLOCK awk -v opening="$OPENING" -v closing="$CLOSING" '
		index($0, opening) == 1 { markers = markers "("; print ENVIRON["BLOCK"] }
		markers != "(" { print }
		index($0, closing) == 1 { markers = markers ")" }
		END {
			if (markers == "") print "\n" ENVIRON["BLOCK"]
			else exit markers != "()"
		}' || die "$1 needs one '$OPENING' line, then one '$CLOSING' line"
}

# builds NAME EDITION TEXT: dies unless TEXT builds alone, as on a judge.
builds() {
	printf '%s\n' "$3" >"$SCRATCH/main.rs"
	(cd "$SCRATCH" && "${RUSTC:-rustc}" --edition "$2" -A warnings main.rs) >&2 ||
		die "$1 would not build in edition $2, so nothing was changed"
}

check=false
crates=
for argument in "$@"; do
	case $argument in
	-h | --help) show_help ;;
	--check) check=true ;;
	-*) die "unknown option '$argument'; try --help" ;;
	*) crates=$crates$(crate_of "$argument")$'\n' ;;
	esac
done

# Bash drops `set -e` inside $(...), which is why the functions above end the script themselves.
BLOCK="$OPENING, copied by scripts/vendor.sh: edit it in shared-io/src
#[rustfmt::skip]
#[allow(unknown_lints, unused, unsafe_op_in_unsafe_fn)]
mod shared_io {
$(library)
}
$CLOSING"

stale=()
texts=()
IFS=$'\n'
for crate in ${crates:-$(task_crates)}; do
	file=$crate/src/main.rs
	[ -r "$ROOT/$file" ] || die "cannot read $file"
	if ! grep -q shared_io "$ROOT/$file"; then
		[ -z "$crates" ] || say "$file does not use shared_io, so it needs no copy"
		continue
	fi
	text=$(vendored "$file")
	check_size "$file" "$text"
	[ -z "$(printf %s "$text" | tr -d '\t\n -~')" ] || die "$file would not be plain ASCII"
	if [ "$text" != "$(tr -d '\r' <"$ROOT/$file")" ]; then
		stale+=("$file")
		texts+=("$text")
	fi
done
[ ${#stale[@]} -gt 0 ] || exit 0

if $check; then
	for file in "${stale[@]}"; do
		say "$file holds a stale copy of shared-io, or none; run scripts/vendor.sh"
	done
	exit 1
fi

make_scratch
# A bare rustc, which many judges run, means edition 2015.
builds shared-io 2015 "$BLOCK"$'\nfn main() {}'
for i in "${!stale[@]}"; do
	manifests=("$ROOT/${stale[i]%src/main.rs}Cargo.toml" "$ROOT/Cargo.toml")
	edition=$(sed -n 's/^edition *= *.\([0-9]*\).*/\1/p' "${manifests[@]}" 2>/dev/null) || true
	edition=${edition:-2015}
	builds "${stale[i]}" "${edition:0:4}" "${texts[i]}"
done

# Every new file is written whole, beside the old one, before the first is renamed.
trap 'for file in "${stale[@]}"; do rm -f "$ROOT/$file.$$"; done; rm -rf "$SCRATCH"' EXIT
for i in "${!stale[@]}"; do
	printf '%s\n' "${texts[i]}" >"$ROOT/${stale[i]}.$$" || die "cannot write beside ${stale[i]}"
done
for file in "${stale[@]}"; do
	[ ! -e "$ROOT/$file.$$" ] || mv -f "$ROOT/$file.$$" "$ROOT/$file" || die "cannot replace $file"
done
for file in "${stale[@]}"; do
	say "updated $file"
done
