#!/usr/bin/env bash
# Usage: scripts/judge.sh [TASK...] [OPTION...]
#
# Grades the submissions, or your own attempt, as a judge would. A task is longsumk, kite or
# icecream (goodlong). The default is all three, or the one that --tests or --solution names.
#
#   --tests DIR         grade on this folder instead of the built-in suite
#   --solution PATH     a .rs, .c, .cpp or .cc file, or an executable, instead of ours
#   --io stdio|files    how the program gets its input (default stdio)
#   --cases 1,3,5-7     only these cases, by number or by the end of the name
#   --time-limit S      seconds on the clock (default 1)
#   --memory-limit MB   peak resident memory (default 64)
#   --stress N          N small random cases against brute force; a failure is shrunk and saved
#   --seed S            repeat a stress run
#   --export DIR        write the built-in suite as NAME.in and NAME.out, and grade nothing;
#                       with --stress, where to save a failure (default counterexamples)
#
# Exit 0: every case is AC. Exit 1: one is not. Exit 2: could not grade.

self=$0
while link=$(readlink -- "$self"); do
	case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/common.sh
. "$(dirname -- "$self")/common.sh" || exit 2
exec_grader judge "$@"
