"""The manual: Markdown pages with generated regions. `python -m tools.manual` fills them; Sphinx has `extension`."""
