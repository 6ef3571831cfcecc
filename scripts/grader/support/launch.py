# Runs the script that the first argument names as Python itself would, but for two things.
#
# The standard library is searched for modules first, whatever lies beside the script.
#
# And an attempt runs from a copy in the current folder, so that the files beside `__file__` are the
# case's, not the pupil's. For imports alone, that folder stands for the script's own: a module that
# is sought in `./lib` or `..` is read from the same place beside the original.
#
# The script takes over this module's names, so code that runs after it starts uses no built-in one
# that a script may define, such as `list` or `open`.


def prepare() -> str:
    """Returns the path to run."""
    import os
    import sys
    from importlib.machinery import FileFinder, ModuleSpec, PathFinder, SourceFileLoader

    del sys.argv[0]
    (home, script), here = os.path.split(sys.argv[0]), os.getcwd()
    standard: list = [entry for entry in sys.path[1:] if not entry.endswith("-packages")]
    sys.path = sys.path[1:] + [home]
    # A traceback starts in the script, not here.
    sys.excepthook = lambda kind, error, trace, show=sys.excepthook: show(
        kind, error.with_traceback(trace.tb_next), trace.tb_next
    )
    # Only a checker has arguments.
    if len(sys.argv) > 1:
        return sys.argv[0]

    # The grader's temporary folder. All of it stands for what lies around the pupil's.
    temporary: str = os.path.dirname(os.path.dirname(here))

    def is_inside(folder: str, path: str) -> bool:
        return os.path.join(here, path, "").startswith(folder + "/")

    def original(path: str) -> str:
        from_here = os.path.relpath(os.path.join(here, path), here)
        return os.path.realpath(os.path.join(home, from_here))

    class StandardFirst:
        @staticmethod
        def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec:
            spec = PathFinder.find_spec(name, standard) if path is None else None
            # A folder with no `__init__.py` has no loader, and yields to any true module.
            return spec if spec and spec.loader else None

    class Helpers:
        """Finds the modules of one temporary folder among the pupil's files. They are read there,
        but their `__file__` is temporary, so that they do not write there."""

        def __init__(self, folder: str) -> None:
            if not is_inside(temporary, folder):
                raise ImportError
            self.folder: str = os.path.normpath(os.path.join(here, folder))

        def find_spec(self, name: str, target: object = None) -> ModuleSpec:
            # What the script itself has written there can be imported too.
            written = FileFinder(self.folder, (SourceFileLoader, [".py"]))
            spec = PathFinder.find_spec(name, [original(self.folder)]) or written.find_spec(name)
            if spec:
                self.move(spec)
            return spec

        def move(self, spec: ModuleSpec) -> None:
            place = self.folder
            if spec.submodule_search_locations is not None:
                place = os.path.join(place, spec.name.rpartition(".")[2])
                spec.submodule_search_locations = [place]
            if spec.origin and spec.origin.endswith(".py"):
                spec.origin = os.path.join(place, os.path.basename(spec.origin))
                # Or a path such as `lib/../TASK.in` would lead nowhere.
                if is_inside(here, place):
                    os.makedirs(place, exist_ok=True)

    def read_module(loader: SourceFileLoader, path: str, read=SourceFileLoader.get_data) -> bytes:
        """Serves `importlib`'s ways to import a file by its path."""
        path = os.fspath(path)
        is_absent = path.endswith(".py") and not os.path.exists(path)
        return read(loader, original(path) if is_absent and is_inside(temporary, path) else path)

    sys.meta_path.insert(sys.meta_path.index(PathFinder), StandardFirst)
    sys.path_hooks.insert(0, Helpers)
    SourceFileLoader.get_data = read_module
    sys.path.insert(0, here)
    with open(sys.argv[0], "rb") as source, open(script, "wb") as copy:
        copy.write(source.read())
    sys.argv[0] = os.path.join(here, script)
    return sys.argv[0]


__file__ = prepare()
# The script takes over this module, so it must find no name of ours.
del prepare
exec(compile(open(__file__, "rb").read(), __file__, "exec"))
