"""The manual's pages are Markdown. `python -m tools.manual` fills in their generated parts, and Sphinx reads them."""
