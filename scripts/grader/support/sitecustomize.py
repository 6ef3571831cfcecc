"""Python imports this as it starts. An attempt runs from a copy in the case's folder, so that the
files beside it are out of reach. It is copied here, and so is each module when it is first sought."""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, PathFinder, SourceFileLoader

HOME, CASE = os.environ["PDP_SOURCE_FOLDER"], os.environ["PDP_CASE_FOLDER"]
ENDINGS: tuple = (".py", *EXTENSION_SUFFIXES)
sys.path.remove(os.path.dirname(__file__))
# This module hides the system's own, which may add to the path.
HIDDEN = PathFinder.find_spec(__name__)
if HIDDEN and HIDDEN.loader:
    exec(HIDDEN.loader.get_code(__name__), {"__name__": __name__, "__file__": HIDDEN.origin})
INSTALLED: tuple = tuple(sys.path)
STANDARD: list = [folder for folder in INSTALLED if not folder.endswith("-packages")]
usual_finder, usual_read = sys.path_hooks[-1], SourceFileLoader.get_data


def original(path: str) -> str:
    """The case's folder, and the two above it, stand for those of the source."""
    is_temporary: bool = os.path.abspath(path).startswith(os.path.abspath(CASE + "/../.."))
    return os.path.join(HOME, os.path.relpath(path, CASE)) if is_temporary else path


def fetch(path: str) -> str:
    """Makes the module or the folder at `path`, if only its original exists. Returns `path`."""
    if os.path.exists(path):
        return path
    if os.path.isdir(original(path)):
        os.makedirs(path, exist_ok=True)
    elif path.lower().endswith(ENDINGS) and os.path.isfile(original(path)):
        # Another process of the attempt must not see half a file.
        draft: str = os.path.join(fetch(os.path.dirname(path) or "."), f"{os.getpid()}.part.py")
        with open(original(path), "rb") as source, open(draft, "wb") as copy:
            copy.write(source.read())
        os.replace(draft, path)
    return path


class Finder:
    """Searches a folder of the user's, which never hides the standard library."""

    def __init__(self, path: str) -> None:
        # `runpy` asks so about a file, before it reads that.
        self.path: str = fetch(os.path.abspath(path))
        if self.path.startswith(INSTALLED) or not os.path.isdir(self.path):
            raise ImportError

    def find_spec(self, name: str, target: object = None) -> object:
        standard = None if "." in name else PathFinder.find_spec(name, STANDARD)
        if standard and standard.loader:
            return None
        place: str = fetch(os.path.join(self.path, name.rpartition(".")[2]))
        for ending in ENDINGS:
            fetch(place + ending)
            fetch(place + "/__init__" + ending)
        return usual_finder(self.path).find_spec(name)

    def iter_modules(self, prefix: str = "") -> object:
        from pkgutil import iter_importer_modules

        for folder in (original(self.path), self.path):
            yield from iter_importer_modules(FileFinder(folder), prefix)


fetch(os.environ["PDP_SCRIPT"])
sys.path_hooks.insert(-1, Finder)
# `importlib` can import a file by its path, with no search.
SourceFileLoader.get_data = lambda loader, path: usual_read(loader, fetch(os.fspath(path)))
