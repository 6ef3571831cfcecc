# Runs the script that the first argument names as Python itself would, but for two things. Its
# folder is searched for modules after the standard library, not before. And an attempt runs from a
# copy in the current folder, so that the files beside `__file__` are the case's, not the pupil's.


def prepare() -> str:
    """Returns the path to run."""
    import os
    import sys
    from importlib.machinery import PathFinder

    del sys.argv[0]
    (home, script), here = os.path.split(sys.argv[0]), os.getcwd()
    sys.path = sys.path[1:] + [home]
    # A traceback starts in the script, not here.
    sys.excepthook = lambda kind, error, trace, show=sys.excepthook: show(
        kind, error.with_traceback(trace.tb_next), trace.tb_next
    )
    # Only a checker has arguments.
    if len(sys.argv) > 1:
        return sys.argv[0]

    class Helpers(PathFinder):
        """Reads a helper module where it lies, but gives it a `__file__` beside the copy."""

        @classmethod
        def find_spec(cls, name: str, path: object = None, target: object = None) -> object:
            spec = PathFinder.find_spec(name, path, target)
            for ending in (".py", "/__init__.py"):
                inner = name.replace(".", "/") + ending
                if spec and spec.origin == os.path.join(home, inner):
                    spec.origin = os.path.join(here, inner)
            return spec

    sys.meta_path[sys.meta_path.index(PathFinder)] = Helpers
    with open(sys.argv[0], "rb") as original, open(script, "wb") as copy:
        copy.write(original.read())
    sys.argv[0] = os.path.join(here, script)
    return sys.argv[0]


__file__ = prepare()
# The script takes over this module, so it must find no name of ours.
del prepare
exec(compile(open(__file__, "rb").read(), __file__, "exec"))
