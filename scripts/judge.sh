#!/usr/bin/env bash
# Usage: scripts/judge.sh [TASK...] [OPTION...]
#
# Grades our submissions, or your attempts, as a judge would. A task is longsumk, kite, icecream
# (goodlong), a crate that you have added, or any name with --tests and --solution. Those two
# together need the tasks named; put each task's tests in a folder of its name. With no --tests, an
# attempt's path or its TASK: header can name the task. With no attempt, our submissions are graded.
# A source whose task is not clear is tried for each named one, and gives a mark only by earning 100.
#
#   --solution PATH     a source (.rs .c .cpp .pas .java .py), an executable or a folder of them;
#                       give it again for more
#   --tests DIR         grade on the tests in this folder, not on the built-in suite or the samples
#   --marks FILE        also write a row of marks for each pupil, for a spreadsheet; name the tasks;
#                       a file that would change is kept as FILE.bak
#   --csv FILE          also write a row for each attempt
#   --separator ';'     in those files, for an Excel in a Greek locale (the default is a comma)
#   --io auto           give the input on standard input and in TASK.in; take the answer from
#                       TASK.out if it is written, else from standard output (the default)
#   --io stdio|files    allow only one of the two
#   --compare lines     each line must be the answer's, but for blanks at its end (the default)
#   --compare tokens    only the words must be the answer's, however they are spaced
#   --tolerance 0.01    compare tokens, and let numbers differ by this much, which is below 1
#   --relative-tolerance 1e-6
#                       the same, or by that part of the answer, as Kattis's float_tolerance
#   --checker PATH      for one task, let this source or executable judge each output; it is run as
#                       CHECKER INPUT OUTPUT ANSWER, and exits with 0 for AC, or 1 or 2 for WA; it
#                       must first refuse a plainly wrong output
#   --cases 1,3,5-7     only these cases, by number or by the end of the name
#   --time-limit S      seconds of processor time (default 1)
#   --memory-limit MB   peak resident memory (default 64)
#   --stress N          N random cases against brute force; a failure is shrunk and saved
#   --seed S            repeat a stress run
#   --export DIR        write the built-in suite as NAME.in and NAME.out, and grade nothing;
#                       with --stress, where to save a failure (default counterexamples)
#   --pdp-names         export as TASK.in1, TASK.out1 and so on
#
# --tests, --checker, --compare, both tolerances and both limits also take TASK=VALUE, once for each
# named task, and that wins over a plain value. With --tests TASK=DIR, every test in DIR is that
# task's, whatever the names.
#
# RUSTC, CC, CXX, FPC, JAVAC, JAVA and PYTHON name other tools, and may carry arguments. CFLAGS and
# CXXFLAGS are passed on. scripts/README.md has examples, and explains the verdicts.
#
# Exit 0: every case is AC. Exit 1: one is not, or a source does not build. Exit 2: the command is
# wrong, there is nothing to grade, a test's task is not clear, a checker cannot be used, an attempt
# could not be graded, or a numbered input or an X.in lacks its answer beside whole tests. A pupil
# with no attempt, or only a zip or a document, gets a row that says so and changes no exit code.

self=$0
while link=$(readlink -- "$self"); do
	case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/common.sh
. "$(dirname -- "$self")/common.sh" || exit 2
exec_grader judge "$@"
