#!/usr/bin/env bash
# Usage: scripts/submit.sh TASK [--user NAME] [--io auto|stdio|files]
#
# Prints the file to paste into a judge, under the contest's header. TASK is longsumk, kite,
# icecream (goodlong), or a task crate that you have added.
#
#   --user NAME   your name in the header: 1 to 40 printable ASCII characters, with no '*'
#   --io auto     standard streams, or TASK.in and TASK.out if standard input is a terminal or
#                 empty (what ours do unless you say otherwise)
#   --io stdio    standard streams only
#   --io files    files only, for a judge that leaves an idle pipe on standard input
#
# Exit 1: the task's copy of shared-io is stale. Exit 2: the file could not be made.

self=$0
while link=$(readlink -- "$self"); do
	case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/common.sh
. "$(dirname -- "$self")/common.sh" || exit 2
export LC_ALL=C

task=
user=username
io=
while [ $# -gt 0 ]; do
	case $1 in
	-h | --help) show_help ;;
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

"$BASH" "$ROOT/scripts/vendor.sh" --check "$crate"

# Drops the old header, and edits the code outside the block: its I/O mode, and its list of names,
# so that the name asked for is the first whose .in file is tried.
body=$(tr -d '\r' <"$ROOT/$crate/src/main.rs" | awk -v opening="$OPENING" -v closing="$CLOSING" \
	-v mode="$mode" -v own="\"${crate##*/}\"" -v asked="\"$task\"" '
	NR == 1 && /^\/\* *USER:/ { header = 1 }
	header { header = !sub(/.*\*\//, ""); if (header || $0 == "") next }
	index($0, opening) == 1 { block = 1 }
	!block && !/^[ \t]*(\/\/|use )/ {
		if (mode != "" && (modes += sub(/Io::(Auto|Stdio|Files)/, "Io::" mode)) > 1) exit 1
		if (index($0, own) && sub(asked, own)) sub(own, asked)
	}
	index($0, closing) == 1 { block = 0 }
	{ print }
	END { exit mode != "" && modes != 1 }') ||
	die "cannot set the I/O mode: $crate/src/main.rs must name exactly one, as in Io::Auto"
text="/* USER: $user
LANG: Rust
TASK: $task */
$body"
check_size "the submission" "$text"
emit "$text"
