#!/usr/bin/env bash
# Usage: scripts/submit.sh TASK [--user NAME] [--io auto|stdio|files]
#
# Prints the file to paste into a judge. TASK is longsumk, kite or icecream (goodlong).
#
#   --user NAME   your name in the header: 1 to 40 printable ASCII characters, with no '*'
#   --io auto     standard streams, or TASK.in and TASK.out if standard input is a terminal or
#                 empty (the default)
#   --io stdio    standard streams only
#   --io files    files only, for a judge that leaves an idle pipe on standard input
#
# Exit 1: the task's copy of shared-io is stale. Exit 2: bad arguments.

# shellcheck source=scripts/common.sh
. "$(dirname -- "$0")/common.sh"
export LC_ALL=C

task=
user=username
io=auto
while [ $# -gt 0 ]; do
	case $1 in
	-h | --help) usage && exit ;;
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
case $io in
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

"$BASH" "$ROOT/scripts/vendor.sh" --check "$crate"

edits="1,3d; /^	run(/s/Io::Auto/Io::$mode/"
# The name that was asked for is also the first whose .in file is tried.
[ "$task" = "$crate" ] || edits="$edits; /^	run(/s/\"$crate\", \"$task\"/\"$task\", \"$crate\"/"
body=$(tr -d '\r' <"$ROOT/$crate/src/main.rs" | sed "$edits")
case $body in
*"], Io::$mode, solve)"*) ;;
*) die "cannot set the I/O mode: $crate/src/main.rs lacks its usual call of run()" ;;
esac
printf '/* USER: %s\nLANG: Rust\nTASK: %s */\n%s\n' "$user" "$task" "$body"
