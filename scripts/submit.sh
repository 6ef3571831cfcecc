#!/usr/bin/env bash
# Usage: scripts/submit.sh TASK [--fast] [--user NAME] [--io auto|stdio|files]
#
# Prints the file to paste into a judge, under the contest's header, once it has built alone with
# rustc -O. TASK is longsumk, kite, icecream (goodlong), or the name or the path of a task crate that
# you have added. The paste has TASK first among the names that it passes to run(). The script warns
# of a file over 50,000 bytes, and refuses one over 64 KB.
#
#   --fast        the tuned solver, examples/fast.rs with a copy of shared-io, in place of src/main.rs
#   --user NAME   your name in the header: 1 to 40 printable ASCII characters, with no '*'
#   --io auto     standard streams, or TASK.in and TASK.out if standard input is a terminal or
#                 empty (what ours do unless you say otherwise)
#   --io stdio    standard streams only
#   --io files    TASK.in and TASK.out only; it warns if your own code prints to standard output
#
# Exit 1: the task's copy of shared-io is stale. Exit 2: the file could not be made.

self=$0
while link=$(readlink -- "$self"); do
	case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/common.sh
. "$(dirname -- "$self")/common.sh" || exit 2
# shellcheck source=scripts/copying.sh
. "$ROOT/scripts/copying.sh"
# shellcheck source=scripts/editing.sh
. "$ROOT/scripts/editing.sh"

# Copies a source without its header, or the marks that Windows editors add.
headless() {
	with_lf | sed "1s/^$(printf '\357\273\277')//" | awk '
		NR == 1 && /^\/\* *USER:/ { header = 1 }
		header {
			end = index($0, "*/")
			if (!end) next
			header = 0
			$0 = substr($0, end + 2)
			if ($0 == "") next
		}
		{ print }'
}

# Prints the first edition in which the trial builds, given that it builds in the edition $1.
oldest_edition() {
	local edition
	for edition in 2015 2018 2021; do
		if [ "$edition" = "$1" ] || trial_builds "$edition" -O --emit metadata 2>/dev/null; then
			echo "$edition"
			return
		fi
	done
	echo "$1"
}

task=
user=username
io=
file=src/main.rs
while [ $# -gt 0 ]; do
	case $1 in
	-h | --help) show_help ;;
	--fast) file=examples/fast.rs ;;
	--user=*) user=${1#*=} ;;
	--io=*) io=${1#*=} ;;
	--user | --io)
		[ $# -gt 1 ] || die "$1 needs a value"
		if [ "$1" = --user ]; then user=$2; else io=$2; fi
		shift
		;;
	-*) die "unknown option '$1'; try --help" ;;
	*)
		[ -z "$task" ] || die "name one task only"
		task=$1
		;;
	esac
	shift
done

[ -n "$task" ] || die "name a task; try --help"
crate=$(crate_of "$task")
task=$(untabbed "$task")
task=${task##*/}
case $io in
'') mode= ;;
auto) mode=Auto ;;
stdio) mode=Stdio ;;
files) mode=Files ;;
*) die "--io takes auto, stdio or files, not '$io'" ;;
esac
# Rust's comments nest, so '/*' would do as much harm as '*/'.
case $user in
'' | *\** | *[![:print:]]*) die "a name is 1 to 40 printable ASCII characters, with no '*'" ;;
esac
[ ${#user} -le 40 ] || die "a name is at most 40 characters"

source=$crate/$file
[ -r "$ROOT/$source" ] || die "cannot read $source"
if [ "$file" = src/main.rs ]; then
	"$BASH" "$ROOT/scripts/vendor.sh" --check "$crate"
	body=$(headless <"$ROOT/$source")
else
	body=$(vendored "$source" "$(cat "$ROOT/$source")" | headless)
fi
if [ -n "$mode" ]; then
	body=$(printf '%s\n' "$body" | with_the_mode "$mode") ||
		die "cannot set the I/O mode: $source must name exactly one, once, as in Io::Auto"
fi
if named=$(printf '%s\n' "$body" | with_the_name_first "$task"); then
	body=$named
else
	cause="cannot find the list of names in $source, so it may not try $task.in"
	remedy="write the list in the call, as in run(&[\"$task\"], ...)"
	[ "$io" != files ] || die "$cause; $remedy"
	if printf '%s\n' "$body" | code_matches 'Io::(Auto|Files)'; then say "warning: $cause; $remedy"; fi
fi
printing='[^A-Za-z0-9_](print(ln)? *!|stdout *[(])'
if [ "$io" = files ] && printf '%s\n' "$body" | code_matches "$printing"; then
	say "warning: $source prints to standard output, which never reaches $task.out;" \
		"have solve return the whole answer"
fi
text="/* USER: $user
LANG: Rust
TASK: $task */
$body"
check_size "the submission" "$text"
[ ${#text} -lt 50000 ] ||
	say "warning: this is $((${#text} + 1)) bytes; CodeChef, SPOJ and Luogu take only 50,000"
if command -v "${RUSTC:-rustc}" >/dev/null; then
	make_scratch
	own=$(edition_of "$crate")
	cause="a judge has no other file or crate, and no debug_assertions"
	check_build "$source does not build alone with rustc -O: $cause" "$text" "$own" -O
	edition=$(oldest_edition "$own")
	[ "$edition" = 2015 ] ||
		say "warning: this needs edition $edition; a bare rustc, as on CMS or DOMjudge, rejects it"
else
	say "warning: cannot find ${RUSTC:-rustc}, so the file was not built first"
fi
emit "$text"
