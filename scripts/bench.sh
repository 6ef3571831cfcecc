#!/usr/bin/env bash
# Usage: scripts/bench.sh [TASK...] [--rounds N] [--seed S] [--ten-times]
#
# Races the fast and the small submissions on full-size inputs against two C++ solutions and a
# program that only reads its input. A task is longsumk, kite or icecream (goodlong). The default
# is all three, and then the reader against the standard library. It needs a C++ compiler.
# scripts/grader/README.md explains the columns.
#
#   --rounds N    turns for each program on each input (default 21)
#   --seed S      other inputs of the same shapes (default 1)
#   --ten-times   also time each submission on an input ten times as long
#
# Exit 0: all answers agree. Exit 1: one does not. Exit 2: could not run.

self=$0
while link=$(readlink -- "$self"); do
	case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/common.sh
. "$(dirname -- "$self")/common.sh" || exit 2
exec_grader bench "$@"
