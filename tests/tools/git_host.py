"""Markdown as a git host reads it."""

from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

GFM = MarkdownIt().enable(["table", "strikethrough"]).use(anchors_plugin, max_level=6)
