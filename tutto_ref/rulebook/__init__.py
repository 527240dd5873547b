"""The rulebook for any ruleset: pictures, pages, and the Sphinx extension (`tutto_ref.rulebook.extension`).

Pages are built as document nodes or through escaping templates, never by parsing text, so that nothing in a name or a
description can take effect.
"""
