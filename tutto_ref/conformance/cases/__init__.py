"""The cases: written, generated, and as vectors."""
