"""Reports a syntax error in the file that the argument names, and runs nothing."""

import importlib.util
import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as file:
    source: bytes = file.read()
try:
    # Python refuses to run such a file, though compile() passes a stray byte in a comment.
    importlib.util.decode_source(source)
except (SyntaxError, UnicodeDecodeError) as error:
    sys.exit(f"{sys.argv[1]}: {error}\nSave the file as UTF-8.")
compile(source, sys.argv[1], "exec")
