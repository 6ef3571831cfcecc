# Runs the script that the first argument names as Python itself would, but for one thing: its
# folder, the second argument, is searched for modules after the standard library, not before.

import sys

del sys.argv[0]
sys.path = sys.path[1:] + [sys.argv.pop()]
__file__ = sys.argv[0]
# A traceback starts in the script, not here.
sys.excepthook = lambda kind, error, trace, show=sys.excepthook: show(
    kind, error.with_traceback(trace.tb_next), trace.tb_next
)
# The script takes over this module, so it must find no name of ours.
del sys
exec(compile(open(__file__, "rb").read(), __file__, "exec"))
