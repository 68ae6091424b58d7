import sys

from turnlog.cli import program

sys.exit(program())
