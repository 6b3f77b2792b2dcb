"""Thirty Years War notes."""
