# Runs the script that the first argument names as Python itself would, but for two things. Its
# folder is searched for modules after the standard library, not before. And an attempt runs from a
# copy in the current folder, so that the files beside `__file__` are the case's, not the pupil's.

import os
import sys

del sys.argv[0]
__file__ = sys.argv[0]
sys.path = sys.path[1:] + [os.path.dirname(__file__)]
# Only a checker has arguments.
if len(sys.argv) == 1:
    __file__ = os.path.abspath(os.path.basename(__file__))
    with open(sys.argv[0], "rb") as original, open(__file__, "wb") as copy:
        copy.write(original.read())
    sys.argv[0] = __file__
    del original, copy
# A traceback starts in the script, not here.
sys.excepthook = lambda kind, error, trace, show=sys.excepthook: show(
    kind, error.with_traceback(trace.tb_next), trace.tb_next
)
# The script takes over this module, so it must find no name of ours.
del os, sys
exec(compile(open(__file__, "rb").read(), __file__, "exec"))
