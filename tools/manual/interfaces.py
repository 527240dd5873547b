"""The commands and the Python API for a git host. On the site, sphinx-click and autodoc show them."""

import inspect
import re
from collections.abc import Iterator

import click
from docutils import nodes

import tutto_ref
from tutto_ref.cli import COMMANDS, main
from tutto_ref.rulebook.blocks import Part, bullets, code, link, listing, paragraph, section, separated, with_code

from .regions import Region

_ENTRY = re.compile(r"(?m)^\.\. (?:auto\w+|py:data):: (?P<name>\w+)(?P<signature>\(.*\))?(?:\n\n +(?P<about>.+))?")


def commands() -> Iterator[nodes.Node]:
    root = click.Context(main, info_name="tutto")
    yield bullets(
        [f"{readers}: ", *separated(", ", (link(code(name), f"#tutto-{name}") for name in names))]
        for readers, names in COMMANDS.items()
    )
    for name in main.list_commands(root):
        command = main.get_command(root, name)
        assert command
        yield _command(click.Context(command, root, name))


def _command(context: click.Context) -> nodes.section:
    command, name = context.command, context.command_path
    usage = listing(" ".join([name, *command.collect_usage_pieces(context)]), "text")
    options = bullets(_option(each, context) for each in command.params if isinstance(each, click.Option))
    return section(name.replace(" ", "-"), code(name), *_paragraphs(command.help or ""), usage, options)


def _option(option: click.Option, context: click.Context) -> list[Part]:
    form = " / ".join(option.opts + option.secondary_opts) + f" {option.make_metavar(context)}" * (not option.is_flag)
    extra = option.get_help_extra(context)
    default: list[Part] = [" By default ", code(extra["default"]), "."] if "default" in extra else []
    return [code(form), ": ", *with_code(option.help or ""), " Required." * option.required, *default]


def _paragraphs(docstring: str) -> list[nodes.paragraph]:
    return [paragraph(*with_code(each)) for each in inspect.cleandoc(docstring).split("\n\n")]


def python_api(region: Region) -> Iterator[nodes.Node]:
    """The entries that the region's reStructuredText names."""
    for entry in _ENTRY.finditer(region.directive):
        value = getattr(tutto_ref, entry["name"])
        signature = "" if entry["about"] or entry["signature"] == "()" else entry["signature"] or _signature(value)
        yield paragraph(nodes.strong("", "", code(entry["name"] + signature)))
        yield nodes.block_quote("", *_paragraphs(entry["about"] or value.__doc__))


def _signature(value: type) -> str:
    """Without types, as on the site."""
    if inspect.isclass(value) and issubclass(value, Exception):
        return ""
    parameters = inspect.signature(value).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in parameters]))
