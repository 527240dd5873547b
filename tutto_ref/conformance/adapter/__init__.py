"""Talking to an implementation: the protocol, a connection, a session, and the reference adapter."""
