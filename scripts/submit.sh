#!/usr/bin/env bash
# Usage: scripts/submit.sh TASK [--fast] [--user NAME] [--io auto|stdio|files]
#
# Prints the file to paste into a judge, under the contest's header, once it has built alone. TASK
# is longsumk, kite, icecream (goodlong), or a task crate that you have added. It warns of a file
# over 50,000 bytes, and refuses one over 64 KB.
#
#   --plain       the short solution, src/main.rs (the default)
#   --fast        the tuned one, examples/fast.rs, with a copy of shared-io in it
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

# Copies a source without its header, or the marks that Windows editors add.
headless() {
	tr -d '\r' | sed "1s/^$(printf '\357\273\277')//" | awk '
		NR == 1 && /^\/\* *USER:/ { header = 1 }
		header { header = !sub(/.*\*\//, ""); if (header || $0 == "") next }
		{ print }'
}

# Edits the code outside the block: its I/O mode, and its list of names, so that the name asked for
# is the first whose .in file is tried.
as_asked() {
	awk -v opening="$OPENING" -v closing="$CLOSING" \
		-v mode="$mode" -v own="\"${crate##*/}\"" -v asked="\"$task\"" '
		index($0, opening) == 1 { block = 1 }
		!block && !/^[ \t]*(\/\/|use )/ {
			if (mode != "") modes += sub(/Io::(Auto|Stdio|Files)/, "Io::" mode)
			if (index($0, own) && index($0, asked)) {
				# The two names change places. No line holds a line break, so one keeps the place.
				sub(own, "\n")
				sub(asked, own)
				sub("\n", asked)
			}
		}
		index($0, closing) == 1 { block = 0 }
		{ print }
		END { exit mode != "" && modes != 1 }' ||
		die "cannot set the I/O mode: $source must name exactly one, as in Io::Auto"
}

# Whether the task's own code writes to standard output, outside its comments and strings.
prints() {
	own_part "$source" | sed -e 's/\\.//g' -e 's/"[^"]*"//g' -e 's|//.*||' |
		grep -E '(^|[^A-Za-z0-9_])(print(ln)? *!|stdout *[(])' >/dev/null
}

task=
user=username
io=
file=src/main.rs
while [ $# -gt 0 ]; do
	case $1 in
	-h | --help) show_help ;;
	--plain) file=src/main.rs ;;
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
	body=$(headless <"$ROOT/$source" | as_asked)
else
	body=$(vendored "$source")
	body=$(headless <<<"$body" | as_asked)
fi
if [ "$io" = files ] && prints; then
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
	builds "$own" "$text" ||
		die "$source does not build alone, and a judge gets no other file or crate"
	for edition in 2015 2018 2021 "$own"; do
		if [ "$edition" = "$own" ] || builds "$edition" "$text" --emit metadata 2>/dev/null; then break; fi
	done
	[ "$edition" = 2015 ] ||
		say "warning: this needs edition $edition; a bare rustc, as on CMS or DOMjudge, rejects it"
else
	say "warning: cannot find ${RUSTC:-rustc}, so the file was not built first"
fi
emit "$text"
