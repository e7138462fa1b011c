"""Report on a file of predictions."""

from argparse import ArgumentParser, Namespace


def describe(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")


def run(options: Namespace) -> None:
    raise NotImplementedError
