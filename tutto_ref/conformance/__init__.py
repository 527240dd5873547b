"""The conformance suite: its cases, the adapter protocol, the runner and the reports."""
