"""Prints the name and version of Python and of its peer, a line each."""

from importlib.metadata import version
from platform import python_version

print("Python", python_version())
print("scikit-survival", version("scikit-survival"))
