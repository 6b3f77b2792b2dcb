"""Typed text, mails and sheets as Documents."""
