#!/usr/bin/env bash
# Usage: scripts/vendor.sh [--check] [TASK...]
#
# Copies the parts of shared-io that a task names to the end of its src/main.rs. A task is any
# crate of the workspace that uses shared_io; the default is all of them. Each new file is built
# first, and if any cannot be made, none is changed.
#
#   --check   write nothing; name each stale copy and exit 1 if there is one
#
# Exit 2: bad arguments, damaged markers, a shared-io that is not ASCII, or a submission that would
# not build or be over 64 KB.

self=$0
while link=$(readlink -- "$self"); do
	case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/common.sh
. "$(dirname -- "$self")/common.sh" || exit 2
# shellcheck source=scripts/copying.sh
. "$ROOT/scripts/copying.sh"

check=false
crates=()
for argument in "$@"; do
	case $argument in
	-h | --help) show_help ;;
	--check) check=true ;;
	-*) die "unknown option '$argument'; try --help" ;;
	*)
		crate=$(crate_of "$argument")
		crates+=("$crate")
		;;
	esac
done
are_named=true
if [ ${#crates[@]} = 0 ]; then
	are_named=false
	while IFS= read -r crate; do crates+=("$crate"); done <<<"$(task_crates)"
fi

stale=()
texts=()
for crate in "${crates[@]}"; do
	file=$crate/src/main.rs
	[ -r "$ROOT/$file" ] || die "cannot read $file"
	if ! grep -q shared_io "$ROOT/$file"; then
		if $are_named; then say "$file does not use shared_io, so it needs no copy"; fi
		continue
	fi
	text=$(vendored "$file")
	check_size "$file" "$text"
	if [ "$text" != "$(tr -d '\r' <"$ROOT/$file")" ]; then
		stale+=("$file")
		texts+=("$text")
	fi
done
[ ${#stale[@]} -gt 0 ] || exit 0

if $check; then
	for file in "${stale[@]}"; do
		crate=$(printf %q "${file%/src/main.rs}")
		say "$file holds a stale copy of shared-io, or none; run scripts/vendor.sh $crate"
	done
	exit 1
fi

make_scratch
ln -s "$ROOT/shared-io/src" "$SCRATCH/lib"
# A bare rustc, which many judges run, means edition 2015. The empty program includes every part.
builds 2015 '#[path = "lib/lib.rs"] mod shared_io; fn main() {}' --emit metadata ||
	die "shared-io would not build in edition 2015, so nothing was changed"
for i in "${!stale[@]}"; do
	edition=$(edition_of "${stale[i]%/src/main.rs}")
	builds "$edition" "${texts[i]}" --emit metadata ||
		die "${stale[i]} would not build alone in edition $edition, so nothing was changed"
done

# A file is rewritten in place, which keeps its links and its mode. So that nothing can be lost on
# the way, every new text is first saved whole in a spare file beside it.
trap 'for file in "${stale[@]}"; do rm -f "$ROOT/$file.$$"; done; rm -rf "$SCRATCH"' EXIT
for i in "${!stale[@]}"; do
	[ -w "$ROOT/${stale[i]}" ] || die "${stale[i]} is read-only, so nothing was changed"
	printf '%s\n' "${texts[i]}" >"$ROOT/${stale[i]}.$$" || die "cannot write beside ${stale[i]}"
done
for i in "${!stale[@]}"; do
	file=${stale[i]}
	if ! printf '%s\n' "${texts[i]}" >"$ROOT/$file"; then
		trap 'rm -rf "$SCRATCH"' EXIT
		die "cannot write $file; its whole new text is in $file.$$"
	fi
done
for file in "${stale[@]}"; do
	say "updated $file"
done
