"""Answering a file of questions, and writing answers to files."""
