"""Judging the logs of a program that deals for itself: its rules, and its luck."""
