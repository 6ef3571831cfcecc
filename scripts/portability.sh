#!/usr/bin/env bash
# Usage: scripts/portability.sh [TASK...] [--rows ROW,...] [--require]
#
# Builds each submission alone, as other people's judges would, and runs it on the samples and on
# two full-size cases: main.rs itself, and what submit.sh prints in each I/O mode, with
# --fast and without. A task is longsumk, kite or icecream (goodlong); the default is all three.
#
#   --rows ROW,...   only these rows of the table below
#   --require        a row that is skipped, or only compiled, is a failure
#
#   row       what it tries                        its compiler, if set (else rustc)
#   current   editions 2015, 2018, 2021 and 2024   RUSTC
#   old       rustc 1.41, editions 2015 and 2018   RUSTC_OLD (else rustup's 1.41)
#   no-avx2   x86-64 without AVX2, under qemu      RUSTC
#   aarch64   64-bit Arm Linux, under qemu         RUSTC_AARCH64
#   windows   64-bit Windows, under wine           RUSTC_WINDOWS
#   32-bit    i686 Linux, under qemu               RUSTC_32BIT
#
# On Debian, the rows under qemu need qemu-user, and the last three need these too:
#
#   aarch64   gcc-aarch64-linux-gnu libc6-dev-arm64-cross; the target aarch64-unknown-linux-gnu
#   windows   gcc-mingw-w64-x86-64 wine; the target x86_64-pc-windows-gnu
#   32-bit    gcc-i686-linux-gnu libc6-dev-i386-cross; the target i686-unknown-linux-gnu
#
# Without rustup, conda-forge has rust=1.41 and rust-std-aarch64-unknown-linux-gnu, and Debian's
# rustc has libstd-rust-dev-windows and libstd-rust-dev:i386.
#
# A compiler's warning is a failure only if PDP_DENY_WARNINGS is set.
#
# Exit 0: nothing failed. Exit 1: something did. Exit 2: could not start.

self=$0
while link=$(readlink -- "$self"); do
	case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/common.sh
. "$(dirname -- "$self")/common.sh" || exit 2

ROWS='current old no-avx2 aarch64 windows 32-bit'
MODES='main auto stdio files fast-auto fast-stdio fast-files'

rows=$ROWS
require=false
crates=
while [ $# -gt 0 ]; do
	case $1 in
	-h | --help) show_help ;;
	--require) require=true ;;
	--rows)
		case ${2:-} in *[![:space:],]*) ;; *) die "--rows needs a value" ;; esac
		rows=${2//,/ }
		shift
		;;
	-*) die "unknown option '$1'; try --help" ;;
	*) crates="$crates $(crate_of "$1")" ;;
	esac
	shift
done
for row in $rows; do
	case " $ROWS " in *" $row "*) ;; *) die "unknown row '$row': choose from $ROWS" ;; esac
done

make_scratch
failed=0

# Writes the sources and the cases, when the first row needs them.
prepare() {
	[ ! -d "$SCRATCH/cases" ] || return 0
	local crate mode graded options
	graded=$("$BASH" "$ROOT/scripts/judge.sh" --export "$SCRATCH/cases" \
		--cases sample,full-best-at-the-end,full-long-answer,full-swings | cut -d : -f 1) ||
		die "cannot make the cases"
	crates=${crates:-$graded}
	for crate in $crates; do
		grep -qxF "$crate" <<<"$graded" || die "judge.sh has no cases for $crate"
		cp "$ROOT/$crate/src/main.rs" "$SCRATCH/$crate-main.rs"
		for mode in ${MODES#main}; do
			options=(--user tester --io "${mode#fast-}")
			case $mode in fast-*) options+=(--fast) ;; esac
			"$BASH" "$ROOT/scripts/submit.sh" "$crate" "${options[@]}" \
				>"$SCRATCH/$crate-$mode.rs" || die "submit.sh refused $crate"
		done
	done
}

# compile SOURCE: makes SOURCE.exe, or says why not in SOURCE.log. Windows needs that ending.
compile() {
	local options=(-O --crate-name main)
	[ -z "${PDP_DENY_WARNINGS:-}" ] || options+=(-D warnings -D deprecated_in_future)
	"${compiler[@]}" "${options[@]}" "$1" -o "$1.exe" >"$1.log" 2>&1
}

# launch PROGRAM: runs it, under the emulator if there is one.
launch() {
	# shellcheck disable=SC2086 # The emulator is a command with options.
	$emulator "$1" 2>>"$SCRATCH/errors"
}

# passes CRATE MODE INPUT: checks one case through each kind of I/O that MODE serves.
passes() (
	program=$SCRATCH/$1-$2.rs.exe
	rm -rf "$SCRATCH/work" && mkdir "$SCRATCH/work" && cd "$SCRATCH/work" || exit
	if [ "${2#fast-}" != files ]; then
		launch "$program" <"$3" >answer && cmp -s answer "${3%.in}.out" || exit
	fi
	if [ "${2#fast-}" != stdio ]; then
		cp "$3" "$1.in" && : | launch "$program" >answer && cmp -s "$1.out" "${3%.in}.out"
	fi
)

# Builds every source with $compiler, and runs it if $1 is true. Prints the first fault.
first_fault() {
	local crate mode input
	for crate in $crates; do
		rm -f "$SCRATCH"/*.exe "$SCRATCH/errors"
		for mode in $MODES; do
			compile "$SCRATCH/$crate-$mode.rs" &
		done
		wait
		for mode in $MODES; do
			if [ ! -f "$SCRATCH/$crate-$mode.rs.exe" ]; then
				echo "$crate ($mode) does not build:" && head -n 20 "$SCRATCH/$crate-$mode.rs.log"
				return
			fi
			for input in "$SCRATCH/cases/$crate"-*.in; do
				if $1 && ! passes "$crate" "$mode" "$input"; then
					echo "$crate ($mode) fails on ${input##*/}" && tail -n 5 "$SCRATCH/errors"
					return
				fi
			done
		done
	done
}

# try LABEL TO_COMPILE TO_RUN EMULATOR COMPILER...
# TO_COMPILE and TO_RUN say what to install. An empty program shows whether it is there.
try() {
	local label=$1 to_compile=$2 to_run=$3 emulator=$4 compiler=("${@:5}") runs=true outcome=ran fault
	echo 'fn main() {}' >"$SCRATCH/probe.rs"
	if ! compile "$SCRATCH/probe.rs"; then
		runs=false outcome="skipped: install $to_compile"
	else
		launch "$SCRATCH/probe.rs.exe" </dev/null || runs=false outcome="compiled only: install $to_run"
		prepare
		fault=$(first_fault $runs) || fault="${fault:-the check broke off}"
		[ -z "$fault" ] || failed=1 outcome="FAILED: $fault"
	fi
	if $require && ! $runs; then failed=1; fi
	emit "$(printf '%-14s %s' "$label" "$outcome")"
}

# try_target LABEL RUSTC TARGET LINKER_PREFIX EMULATOR TO_RUN
try_target() {
	local linker=$4-gcc
	try "$1" "$linker and a rustc with the target $3 (see --help)" "$6" "$5" \
		"$2" --target "$3" -C "linker=$linker"
}

for row in $rows; do
	case $row in
	current)
		for edition in 2015 2018 2021 2024; do
			try "current $edition" "rustc 1.85 or later" nothing '' "${RUSTC:-rustc}" --edition $edition
		done
		;;
	old)
		old=${RUSTC_OLD:-$(RUSTUP_AUTO_INSTALL=0 rustup which --toolchain 1.41 rustc 2>/dev/null || true)}
		# Any other version would pass in the name of 1.41.
		case $("$old" --version 2>/dev/null) in 'rustc 1.41.'*) ;; *) old=false ;; esac
		for edition in 2015 2018; do
			try "1.41 $edition" "rustc 1.41 (rustup toolchain install 1.41), or set RUSTC_OLD to it" \
				nothing '' "$old" --edition $edition
		done
		;;
	no-avx2)
		try no-avx2 "rustc for x86-64 Linux" qemu-user 'qemu-x86_64 -cpu Nehalem' \
			"${RUSTC:-rustc}" --target x86_64-unknown-linux-gnu
		;;
	aarch64)
		try_target aarch64 "${RUSTC_AARCH64:-rustc}" aarch64-unknown-linux-gnu aarch64-linux-gnu \
			'qemu-aarch64 -L /usr/aarch64-linux-gnu' qemu-user
		;;
	windows)
		# A prefix of its own keeps wine out of the user's home.
		export WINEPREFIX=$SCRATCH/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
		try_target windows "${RUSTC_WINDOWS:-rustc}" x86_64-pc-windows-gnu x86_64-w64-mingw32 wine wine
		if wineserver -k 2>/dev/null; then wineserver -w; fi
		;;
	32-bit)
		try_target 32-bit "${RUSTC_32BIT:-rustc}" i686-unknown-linux-gnu i686-linux-gnu \
			'qemu-i386 -L /usr/i686-linux-gnu' qemu-user
		;;
	esac
done
exit $failed
